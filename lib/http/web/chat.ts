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
  parts: RunningTurn["parts"];
  headers: Record<string, string>;
  finished: Promise<void>;
}

/** Starts the turn that a request to the chat asks for. */
export async function openChat(actor: Actor, asked: Asked): Promise<Result<ChatReply>> {
  const foreign = fromAnotherSite(asked.headers, actor.workspace);
  if (foreign) return foreign;
  const body = parseJson(await readBody(asked, actor));
  const parsed = body.ok ? parseChatRequest(body.value) : body;
  const turn = parsed.ok ? await runTurn(actor, parsed.value) : parsed;
  if (!turn.ok) {
    // A refused message counts as activity too, and whoever is signed out is told that first.
    const me = await keepSignIn(actor);
    return me.ok ? turn : me;
  }

  const { caseId, parts, finished } = turn.value;
  // Compressing the stream would hold its chunks back.
  return ok({ parts, finished, headers: { "X-Case-Id": caseId, "Cache-Control": "no-store, no-transform" } });
}
