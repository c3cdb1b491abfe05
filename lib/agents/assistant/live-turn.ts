import { setTimeout as sleep } from "node:timers/promises";
import type { InferUIMessageChunk } from "ai";
import { newId } from "@/db/ids";
import type { Focus, OpenCalls } from "@/lib/agents/conversation/focus";
import { focusAfter } from "@/lib/agents/conversation/focus";
import type { Suggestion } from "@/lib/agents/conversation/turn";
import {
  type Backing,
  bulkIdsIn,
  laneOf,
  type Reply,
  type ReplyMetadata,
  type StreamedReply,
  type ToolPart,
  type TurnStatus,
  toolPartsOf,
} from "@/lib/agents/conversation/turn";
import type { NextStep, ToolCall } from "@/lib/agents/tools";
import { describeOutput, nextStepsOf, runTool, type ToolOutput } from "@/lib/agents/tools";
import { withdrawBulk } from "@/lib/desk/bulk/prepare-bulk";
import { nameReferences } from "@/lib/desk/cases/names";
import { withdrawCard } from "@/lib/desk/changes/cancel-change";
import { referencesIn } from "@/lib/domain/references";
import type { Actor } from "@/lib/kernel/operation/actor";
import { forgetRights } from "@/lib/kernel/operation/shared-rights";
import type { CaseState } from "../conversation/case-state";
import { type TurnBudget, turnBudget } from "../spending/turn-budget";
import { checkTurn } from "./check-turn";
import { saveTurn } from "./save-turn";
import type { StartedTurn } from "./start-turn";

const SAVE_INTERVAL_MS = 300;
const REPLIES_AT_FULL_RATE = 10;
/** Every three seconds, which is a fifth of the lease. */
const SLOWEST = 10;
const FINAL_SAVE_DELAYS_MS = [0, 500, 2000, 5000];
const MOST_TOOL_CALLS = 12;
/** A suggestion is sent whole each time that it grows. */
const SUGGEST_INTERVAL_MS = 50;

const focusIn = ({ account, person, feature, last, card, subject, contact }: CaseState): Focus => ({
  account,
  person,
  feature,
  last,
  change: card?.change,
  subject: subject ?? undefined,
  contact: contact?.person,
});

export type FinishedCall = ToolPart & { output: ToolOutput };

/**
 * A reply in the making. Whatever is added to it goes to the browser's stream, if that is still open, and
 * to the database regardless. A tool's result is stored before the browser hears of it, so a refresh finds it.
 */
export class LiveTurn {
  readonly reply: Reply = { parts: [], choices: [], model: "" };
  private readonly stopper = new AbortController();
  /** Aborts when the user stops the turn, or loses the right to it. */
  readonly signal = this.stopper.signal;
  readonly budget: TurnBudget;
  /** What the reply starts from. */
  focus: Focus;
  /** What it understood and could not run yet. */
  open?: OpenCalls;
  private readonly heartbeat = setInterval(() => this.beat(), SAVE_INTERVAL_MS);
  private beats = 0;
  private saves: Promise<unknown> = Promise.resolve();
  private calls: Promise<unknown> = Promise.resolve();
  private called = 0;
  private offered = 0;
  private unsettled = 0;
  private saved = "";
  private suggestedAt = 0;

  constructor(
    readonly actor: Actor,
    readonly started: StartedTurn,
    private readonly emit: (chunk: InferUIMessageChunk<StreamedReply>) => void,
  ) {
    this.focus = focusIn(started.state);
    this.budget = turnBudget(actor, started.id);
  }

  begin(): void {
    this.emit({ type: "start", messageId: this.started.id });
    this.emit({ type: "data-names", data: { ...this.started.names } });
  }

  answerAs(metadata: ReplyMetadata): void {
    Object.assign(this.reply, metadata);
    this.emit({ type: "message-metadata", messageMetadata: metadata });
  }

  /** Adds a paragraph to the answer. Only the server's own sentences come through here. */
  async say(text: string): Promise<void> {
    if (!text) return;
    await this.sendNamesIn(text);
    if (this.signal.aborted) return;
    const id = crypto.randomUUID();
    this.reply.parts.push({ type: "text", text });
    this.emit({ type: "text-start", id });
    this.emit({ type: "text-delta", id, delta: text });
    this.emit({ type: "text-end", id });
  }

  /** Says an answer with what it rests on. */
  async sayBacked(text: string, backing: Backing): Promise<void> {
    await this.say(text);
    if (this.signal.aborted) return;
    this.reply.backing = backing;
    this.emit({ type: "data-backing", data: { citations: backing.citations, notes: backing.notes } });
  }

  /** Sets all that an LLM has to say so far. With no text, it takes that back. */
  suggest(suggestion: Suggestion, { isWhole = true } = {}): void {
    if (this.signal.aborted || (!suggestion.text && !this.reply.suggestion)) return;
    this.reply.suggestion = suggestion.text ? suggestion : undefined;
    if (!isWhole && performance.now() - this.suggestedAt < SUGGEST_INTERVAL_MS) return;
    this.suggestedAt = performance.now();
    this.emit({ type: "data-suggestion", id: "suggestion", data: suggestion });
  }

  /** Withdraws the card or the bulk change that the last reply made, unless this reply has made it again. Resolves to whether it did. */
  async withdrawCard(): Promise<boolean> {
    const { references, caseId, history } = this.started;
    const { change = "" } = this.focus;
    const isAgain = toolPartsOf(this.reply).some(
      ({ output }) => output?.status === "prepared" && output.change === change,
    );
    const changeId = isAgain ? undefined : references.get(change)?.target;
    const bulkId = bulkIdsIn(history.slice(-1)).at(-1);
    if (changeId) this.focus = { ...this.focus, change: undefined };
    const result = changeId
      ? await withdrawCard(this.actor, { changeId })
      : bulkId
        ? await withdrawBulk(this.actor, { caseId, bulkId })
        : undefined;
    const withdrawn = Boolean(result?.ok && result.value.withdrawn);
    if (withdrawn) await this.say(`I withdrew the earlier ${changeId ? "card" : "bulk change"}.`);
    return withdrawn;
  }

  offer(offers: NextStep[], callId?: string): void {
    for (const offer of offers)
      this.reply.choices.push({ ...offer, callId, id: `${this.started.id}.${this.offered++}` });
  }

  /**
   * Runs a call and states its result, unless that is `beside` the user's question. Calls run one at a time, so that
   * references are numbered in the order of the reply.
   */
  callTool(call: ToolCall, beside?: (output: ToolOutput) => boolean): Promise<ToolOutput> {
    const output = this.calls.then(() => this.runCall(call, beside));
    this.calls = output.catch(() => {});
    return output;
  }

  /** The calls whose results are stated, once those under way have ended. */
  async results(): Promise<FinishedCall[]> {
    await this.calls;
    return toolPartsOf(this.reply).filter((part): part is FinishedCall => part.output !== undefined);
  }

  async finish(status: "done" | "failed"): Promise<void> {
    await this.calls;
    clearInterval(this.heartbeat);
    if (laneOf(this.started.request) === "case")
      this.reply.focus = focusAfter(this.focus, await this.results(), this.open);
    const stopped = this.signal.aborted;
    for (const delay of FINAL_SAVE_DELAYS_MS) {
      if (delay > 0) await sleep(delay);
      if (await this.save(stopped ? "stopped" : status)) break;
    }
    const { choices } = this.reply;
    await this.sendNamesIn(choices.map(({ label }) => label).join(" "));
    if (choices.length > 0) this.emit({ type: "data-choices", data: choices.map(({ id, label }) => ({ id, label })) });
    this.emit(stopped ? { type: "abort" } : { type: "finish" });
  }

  private async runCall({ tool, input }: ToolCall, beside?: (output: ToolOutput) => boolean): Promise<ToolOutput> {
    const { id: turnId, caseId, references, wording, names, rights, state } = this.started;
    if (++this.called > MOST_TOOL_CALLS) {
      return {
        status: "refused",
        code: "tool.too-many",
        message: "That is too many tool calls for one reply. Answer with what you have.",
      };
    }
    forgetRights(this.actor);
    const checked = await checkTurn(this.actor, { turnId, rights });
    // A database that fails stops nothing: the tool then reports that failure itself.
    const goOn = checked.ok ? checked.value.goOn : checked.code === "internal.error";
    if (!goOn) this.stopper.abort();
    if (this.signal.aborted) return { status: "refused", code: "turn.stopped", message: "The reply was stopped." };

    const part: ToolPart = { type: "tool", id: `call_${newId().replaceAll("-", "")}`, tool, input };
    this.reply.parts.push(part);
    this.emit({ type: "tool-input-available", toolCallId: part.id, toolName: tool, input });
    const waiting = state.changes.filter(
      (change) => change.state === "prepared" || change.state === "awaiting-approval",
    );
    const output = await runTool(part, { actor: this.actor, caseId, references, names, wording, waiting });
    const isStated = !beside?.(output);
    part.output = output;
    if (isStated) this.offer(nextStepsOf(part, output, wording), part.id);
    else this.reply.parts.splice(this.reply.parts.indexOf(part), 1);
    await Promise.all([this.save(), this.sendNamesIn(JSON.stringify(output))]);
    this.emit({ type: "tool-output-available", toolCallId: part.id, output });
    if (!isStated) return output;
    await this.say(describeOutput(part, output, wording));
    if (input.corrects) await this.withdrawCard();
    return output;
  }

  private async sendNamesIn(text: string): Promise<void> {
    const { references, names } = this.started;
    const mentioned = referencesIn(text);
    const unnamed = Object.entries(references.stored).filter(([name]) => mentioned.includes(name) && !names[name]);
    const named = unnamed.length > 0 ? await nameReferences(this.actor, Object.fromEntries(unnamed)) : undefined;
    if (named?.ok) this.emit({ type: "data-names", data: { ...Object.assign(names, named.value) } });
  }

  /** With many replies under way each is saved less often, or saving would leave no time to write them. */
  private beat(): void {
    const every = Math.min(Math.ceil(this.actor.workspace.replies.size / REPLIES_AT_FULL_RATE), SLOWEST);
    if (++this.beats % (every || 1) !== 0) return;
    forgetRights(this.actor);
    if (this.unsettled === 0) void this.save();
  }

  /** Saves go in order. Resolves to whether this one reached the database. */
  private save(status: TurnStatus = "running"): Promise<boolean> {
    this.unsettled += 1;
    const saving = this.saves.then(async () => {
      const { id: turnId, caseId, references, rights } = this.started;
      const snapshot = JSON.stringify({ reply: this.reply, references: references.stored });
      const isNews = snapshot !== this.saved || status !== "running";
      const result = await saveTurn(this.actor, {
        caseId,
        turnId,
        status,
        rights,
        content: isNews ? JSON.parse(snapshot) : undefined,
      });
      this.unsettled -= 1;
      if (result.ok) this.saved = snapshot;
      if (result.ok && !result.value.goOn) this.stopper.abort();
      return result.ok;
    });
    this.saves = saving;
    return saving;
  }
}
