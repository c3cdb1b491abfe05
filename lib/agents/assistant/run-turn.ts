import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { InferUIMessageChunk } from "ai";
import { BUILT_IN_MODEL, carryOut, planOf, readTurn, skimTurn } from "@/lib/agents/built-in/answer";
import type { AnsweredBy, StreamedReply } from "@/lib/agents/conversation/turn";
import { logError } from "@/lib/base/process/log";
import { internalError, ok, type Result } from "@/lib/base/result";
import type { Actor } from "@/lib/kernel/operation/actor";
import { sharingRights } from "@/lib/kernel/operation/shared-rights";
import { applyCorrection } from "./apply-correction";
import type { ChatRequest } from "./chat-request";
import { answerInLane } from "./lanes/answer-in-lane";
import { handbookLane } from "./lanes/handbook-lane";
import { replyLane } from "./lanes/reply-lane";
import { LiveTurn } from "./live-turn";
import { answerWithLlm, takeOverNotice } from "./llm/answer";
import { isCommand, parseCommand } from "./slash-commands";
import { startTurn } from "./start-turn";

const OTHER_LANES = { handbook: handbookLane, reply: replyLane };

const NO_MODEL = "No model";

export interface RunningTurn {
  caseId: string;
  /** To stop reading these does not end the turn. Only Stop does. */
  parts: AsyncIterable<InferUIMessageChunk<StreamedReply>>;
  turn: LiveTurn;
  /** Resolves when the reply is stored, and its cost settled. */
  finished: Promise<void>;
}

/** Stores the user's message and starts the reply. */
export async function runTurn(asker: Actor, request: ChatRequest): Promise<Result<RunningTurn>> {
  const actor = sharingRights(asker);
  const started = await startTurn(actor, request);
  if (!started.ok) return started;

  const parts = new PassThrough({ objectMode: true });
  const turn = new LiveTurn(actor, started.value, (part) => parts.writable && parts.write(part));
  const { replies } = actor.workspace;
  const finished: Promise<void> = complete(turn)
    .catch((error) => logError(error, "A turn could not be ended", { traceId: actor.traceId }))
    // The reader does not wait for the bookkeeping.
    .then(async () => {
      parts.end();
      await nextTurn();
      await turn.budget.close();
    })
    .finally(() => replies.delete(finished));
  replies.add(finished);
  return ok({ caseId: started.value.caseId, parts, turn, finished });
}

async function complete(turn: LiveTurn): Promise<void> {
  try {
    turn.begin();
    turn.reply.answeredBy = await answer(turn);
    await turn.finish("done");
  } catch (error) {
    const { traceId } = turn.actor;
    logError(error, "A turn failed", { traceId });
    turn.answerAs({ model: turn.reply.model, notice: internalError(traceId).message });
    await turn.finish("failed");
  }
}

async function answer(turn: LiveTurn): Promise<AnsweredBy> {
  const { request, wording, state } = turn.started;
  if (request.kind === "text" && request.lane && request.lane !== "case")
    return answerInLane(turn, OTHER_LANES[request.lane], request.text);
  if (request.kind !== "text" || isCommand(request.text)) {
    turn.answerAs({ model: NO_MODEL });
    if (request.kind === "correction") await applyCorrection(turn, request);
    else {
      const call =
        request.kind === "choice" ? ok(request.call) : parseCommand(request.text, wording.catalog, state.account);
      await (call.ok ? turn.callTool(call.value) : turn.say(call.message));
    }
    return "command";
  }

  const { llm } = turn.actor.workspace.models;
  const takeOver = llm && (await answerWithLlm(turn, llm, await skimTurn(turn)));
  if (llm && (!takeOver || turn.signal.aborted)) return "llm";
  // Once a tool has run, its result is the answer, and nothing is done a second time.
  const isAnswered = (await turn.results()).length > 0;
  const notice = llm && takeOver && takeOverNotice(llm, takeOver, isAnswered);
  turn.answerAs({ model: isAnswered ? turn.reply.model : BUILT_IN_MODEL, notice });
  if (!isAnswered) await carryOut(turn, planOf(turn, await readTurn(turn)));
  return takeOver?.as ?? "built-in";
}
