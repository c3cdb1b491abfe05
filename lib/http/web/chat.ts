import { parseChatRequest } from "@/lib/agents/assistant/chat-request";
import { type RunningTurn, runTurn } from "@/lib/agents/assistant/run-turn";
import { ok, type Result } from "@/lib/base/result";
import { parseJson } from "@/lib/base/text/json";
import type { Asked } from "@/lib/http/api/exchange";
import type { Actor } from "@/lib/kernel/operation/actor";
import { keepSignIn } from "@/lib/staff/sign-in/resume-sign-in";
import { readBody } from "./http";
import { fromAnotherSite } from "./origin";

export interface ChatReply {
  stream: RunningTurn["stream"];
  headers: Record<string, string>;
  finished: Promise<void>;
}

/** Starts the turn that a request to the chat asks for. */
export async function openChat(actor: Actor, asked: Asked): Promise<Result<ChatReply>> {
  const me = fromAnotherSite(asked.headers, actor.workspace) ?? (await keepSignIn(actor));
  if (!me.ok) return me;
  const body = parseJson(await readBody(asked, actor));
  const parsed = body.ok ? parseChatRequest(body.value) : body;
  const turn = parsed.ok ? await runTurn(actor, parsed.value) : parsed;
  if (!turn.ok) return turn;

  const { caseId, stream, finished } = turn.value;
  // Compressing the stream would hold its chunks back.
  return ok({ stream, finished, headers: { "X-Case-Id": caseId, "Cache-Control": "no-store, no-transform" } });
}
