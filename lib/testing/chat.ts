import type { ChatRequest } from "@/lib/agents/assistant/chat-request";
import type { LaneName } from "@/lib/agents/assistant/lanes/names";
import { runTurn } from "@/lib/agents/assistant/run-turn";
import type { FocusSlot } from "@/lib/agents/conversation/focus";
import { FOCUS_SLOTS } from "@/lib/agents/conversation/focus";
import { type Choice, type Reply, type ToolPart, type TurnStatus, toolPartsOf } from "@/lib/agents/conversation/turn";
import { viewCase } from "@/lib/agents/conversation/view-case";
import { SECOND } from "@/lib/base/time/span";
import type { Card } from "@/lib/desk/changes/cards";
import { replaceReferences } from "@/lib/domain/references";
import { must, type World } from "./world";

/** A reply as its user sees it, with names in place of references. */
export interface Seen extends Pick<Reply, "model" | "notice" | "backing"> {
  text: string;
  /** An LLM's own words. */
  suggestion?: string;
  /** What stands above the message box. */
  focus: Partial<Record<FocusSlot, string>>;
  status: TurnStatus;
  calls: ToolPart[];
  /** The cards that this reply shows. */
  cards: Card[];
  buttons: Choice[];
  /** Every chunk that was streamed. */
  chunks: { type: string }[];
}

/** One user's conversation in one case, through the same functions as the chat route and the case page. */
export class Chat {
  caseId = "";

  constructor(
    private readonly world: World,
    private readonly user = "alex",
  ) {}

  /** Starts a turn and returns while it runs. */
  async start(request: ChatRequest): ReturnType<typeof runTurn> {
    this.world.advance(4 * SECOND);
    const turn = await runTurn(this.world.as(this.user, "assistant"), request);
    if (turn.ok) this.caseId = turn.value.caseId;
    return turn;
  }

  async send(request: ChatRequest): Promise<Seen> {
    const chunks: Seen["chunks"] = [];
    const { parts, finished } = must(await this.start(request));
    for await (const part of parts) chunks.push(part);
    await finished;
    return { ...(await this.last()), chunks };
  }

  say(text: string, lane?: LaneName): Promise<Seen> {
    return this.send({ caseId: this.caseId || undefined, text, lane });
  }

  /** Says each in turn. It returns the last reply, with its buttons' labels. */
  async converse(messages: string[]): Promise<Seen & { chat: Chat; labels: string[] }> {
    for (const message of messages.slice(0, -1)) await this.say(message);
    const reply = await this.say(messages.at(-1) ?? "");
    return { ...reply, chat: this, labels: reply.buttons.map(({ label }) => label) };
  }

  async click(label: string): Promise<Seen> {
    const { buttons } = await this.last();
    const button = buttons.find((choice) => choice.label === label);
    if (!button) throw new Error(`No button "${label}" among ${JSON.stringify(buttons.map((choice) => choice.label))}`);
    return this.send({ caseId: this.caseId, choice: button.id });
  }

  async last(): Promise<Seen> {
    const { timeline, names, focus } = must(
      await viewCase(this.world.as(this.user), { caseId: this.caseId, turns: 1 }),
    );
    const item = timeline.findLast((one) => one.kind === "turn");
    if (!item) throw new Error("The case has no turn");
    const { reply, status } = item.turn;
    const named = (text: string) => replaceReferences(text, (name) => names[name]?.label ?? "?");
    return {
      text: named(reply?.parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n") ?? "").replaceAll(
        "**",
        "",
      ),
      suggestion: reply?.suggestion && named(reply.suggestion.text),
      focus: Object.fromEntries(FOCUS_SLOTS.flatMap((slot) => (focus[slot] ? [[slot, named(focus[slot])]] : []))),
      status,
      model: reply?.model ?? "",
      notice: reply?.notice,
      backing: reply?.backing,
      calls: toolPartsOf(reply),
      cards: Object.values(item.cards).reverse(),
      buttons: reply?.choices.map((choice) => ({ ...choice, label: named(choice.label) })) ?? [],
      chunks: [],
    };
  }
}
