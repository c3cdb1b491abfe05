import type { ChatRequest } from "@/lib/agents/assistant/chat-request";
import type { LiveTurn } from "@/lib/agents/assistant/live-turn";
import { runTurn } from "@/lib/agents/assistant/run-turn";
import type { Reply } from "@/lib/agents/conversation/turn";
import { must } from "@/lib/base/result";
import { openTicket } from "@/lib/desk/cases/open-ticket";
import { setSubject } from "@/lib/desk/cases/set-subject";
import { replaceReferences } from "@/lib/domain/references";
import type { Actor } from "@/lib/kernel/operation/actor";

/** Through the same function as the chat route, to the end of the reply. */
export async function send(actor: Actor, request: ChatRequest): Promise<LiveTurn> {
  const running = await runTurn(actor, request);
  if (!running.ok) throw new Error(`The turn was refused: ${running.message}`);
  await running.value.finished;
  return running.value.turn;
}

/** A reply's words, with references in them. */
export const wordsOf = ({ parts }: Reply): string =>
  parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");

/** The text as the turn's user sees it, with names in place of references. */
export const withNames = ({ started }: LiveTurn, text: string): string =>
  replaceReferences(text, (name, written) => started.names[name]?.label ?? written);

export async function caseAbout(actor: Actor, accountId: string): Promise<string> {
  const { caseId } = must(await openTicket(actor, { account: "", email: "", ticket: "", another: false }));
  must(await setSubject(actor, { caseId, accountId }));
  return caseId;
}
