import type { UIMessage } from "ai";
import type { turns } from "@/db/schema";
import type { LaneName } from "@/lib/agents/assistant/lanes/names";
import type { NextStep, ToolCall, ToolOutput, UiTools } from "@/lib/agents/tools";
import type { Names } from "@/lib/desk/cases/names";
import type { Citation } from "@/lib/desk/handbook/page";
import type { Focus, FocusSlot } from "./focus";

export interface Choice extends NextStep {
  id: string;
  /** The tool call whose result offered it. */
  callId?: string;
}

/** A click on the focus above the message box. With no value, that part of it is cleared. */
export interface Correction {
  slot: FocusSlot;
  value?: string;
}

export type TurnRequest = (
  | { kind: "text"; text: string; lane?: LaneName }
  | ({ kind: "choice" } & NextStep)
  | ({ kind: "correction"; label: string } & Correction)
) & {
  retry?: true;
  /** Its phrase has been proposed as an alias. */
  proposed?: true;
};

/** A call with no output was cut off. */
export type ToolPart = { type: "tool"; id: string; output?: ToolOutput } & ToolCall;

export interface ReplyMetadata {
  /** Which model gave the reply, in words for the screen. */
  model: string;
  /** Why the built-in model took over, or why the turn failed. */
  notice?: string;
}

/** With `held-back`, `llm-failed` and `over-budget`, the built-in model finished what an LLM began. A `command` is also a button. */
export type AnsweredBy = NonNullable<(typeof turns.$inferSelect)["answeredBy"]>;

export const laneOf = (request: TurnRequest): LaneName => (request.kind === "text" && request.lane) || "case";

/** What goes with a reply in a lane that has no tools. */
export interface Backing {
  citations: Citation[];
  /** For the representative, in the server's words. */
  notes: string[];
  /** Set when its words are a message to a customer: their account's reference, or empty. */
  draftFor?: string;
  /** A digest of the pages and facts that it was made from. */
  basis: string;
}

/** An LLM's own words. They are never the answer, and nothing has checked them. */
export interface Suggestion {
  text: string;
  model: string;
  /** It reached the limit on an answer's length. */
  cutOff?: true;
}

/** Stored encrypted. Customers appear in it only as references. */
export interface Reply extends ReplyMetadata {
  parts: ({ type: "text"; text: string } | ToolPart)[];
  choices: Choice[];
  /** As the reply left it. */
  focus?: Focus;
  suggestion?: Suggestion;
  backing?: Backing;
  /** Set once it is complete. */
  answeredBy?: AnsweredBy;
}

export type TurnStatus = "running" | "done" | "stopped" | "failed";

export interface Turn {
  id: string;
  position: number;
  at: Date;
  status: TurnStatus;
  request: TurnRequest;
  /** Null when it tells of an account that the reader may no longer read. */
  reply: Reply | null;
}

/** A reply as it streams to the browser. */
export type StreamedReply = UIMessage<
  ReplyMetadata,
  {
    names: Names;
    suggestion: Suggestion;
    backing: Pick<Backing, "citations" | "notes">;
    choices: { id: string; label: string }[];
  },
  UiTools
>;

export function toolPartsOf(reply: Reply | null): ToolPart[] {
  return reply?.parts.filter((part) => part.type === "tool") ?? [];
}

export const bulkIdOf = ({ path }: { path: string }): string => path.replace("/bulk/", "");

/** The bulk changes that these turns prepared, in order. */
export const bulkIdsIn = (turns: Turn[]): string[] =>
  turns
    .flatMap(({ reply }) => toolPartsOf(reply))
    .flatMap(({ output }) => (output?.status === "bulk-prepared" ? bulkIdOf(output) : []));
