import type { Names } from "@/lib/desk/cases/names";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { referenceName } from "@/lib/domain/references";
import { quoted } from "../../assistant/markdown";
import type { CaseState } from "../../conversation/case-state";
import type { OpenCalls } from "../../conversation/focus";
import type { Choice } from "../../conversation/turn";
import type { NextStep, ToolCall } from "../../tools";
import type { Message } from "../reading/read-message";

export interface Situation {
  message: Message;
  state: CaseState;
  /** The last reply's buttons. */
  choices: Choice[];
  /** The plan of the account that the last reply showed. */
  shownPlan?: string;
  /** Where questions have come since a card that still waits, the state as that card left it. */
  atTheCard?: CaseState;
  names: Names;
  wording: Wording;
  /** For a name that only one account has. A list of accounts takes that, and no part of a name. */
  referenceTo(typed: unknown): string | undefined;
}

/** What the built-in model will do with a turn. The reply is each call's result, and then the sentences. */
export interface TurnPlan {
  calls?: ToolCall[];
  sentences?: string[];
  offers?: NextStep[];
  /** What it understood and did not run, so that the next message can be a bare answer. */
  open?: OpenCalls;
  /** It turns the request down. Whom that named takes the focus all the same. */
  declines?: boolean;
  /** It sets the last card aside, though it prepares no other yet. */
  withdraws?: boolean;
  /** The card that it corrects, if that is not the last reply's. */
  returnsTo?: string;
}

export const WHICH_READING = "Which of these is it?";

export const joined = (...plans: TurnPlan[]): TurnPlan => ({
  calls: plans.flatMap(({ calls = [] }) => calls),
  sentences: [...new Set(plans.flatMap(({ sentences = [] }) => sentences))],
  offers: plans.flatMap(({ offers = [] }) => offers),
  open: plans.find(({ open }) => open)?.open,
  declines: plans.some(({ declines }) => declines),
  withdraws: plans.some(({ withdraws }) => withdraws),
  returnsTo: plans.find(({ returnsTo }) => returnsTo)?.returnsTo,
});

/** Typed words inside a reply: a reference as it is, and anything else in quotes. */
export const shown = (typed: string): string => (referenceName(typed) ? typed : quoted(typed));
