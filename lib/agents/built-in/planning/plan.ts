import { capitalize, count, formatNumber, withArticle } from "@/lib/base/text/phrases";
import { formatDay } from "@/lib/base/time/format";
import type { Names } from "@/lib/desk/cases/names";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { KINDS } from "@/lib/domain/changes/kinds";
import { BULK_KINDS } from "@/lib/domain/changes/request";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { referenceName } from "@/lib/domain/references";
import { quoted } from "../../assistant/markdown";
import type { CaseState } from "../../conversation/case-state";
import type { OpenCalls } from "../../conversation/focus";
import type { Choice } from "../../conversation/turn";
import { kindPreparedBy, type NextStep, type ToolCall, toolOf } from "../../tools";
import type { Message } from "../reading/read-message";
import type { Reading } from "../reading/tokens";

export interface Situation {
  message: Message;
  state: CaseState;
  /** The last reply's buttons. */
  choices: Choice[];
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
}

export const WHICH_READING = "Which of these is it?";

export const joined = (...plans: TurnPlan[]): TurnPlan => ({
  calls: plans.flatMap(({ calls = [] }) => calls),
  sentences: [...new Set(plans.flatMap(({ sentences = [] }) => sentences))],
  offers: plans.flatMap(({ offers = [] }) => offers),
  open: plans.find(({ open }) => open)?.open,
  declines: plans.some(({ declines }) => declines),
  withdraws: plans.some(({ withdraws }) => withdraws),
});

/** Typed words inside a reply: a reference as it is, and anything else in quotes. */
export const shown = (typed: string): string => (referenceName(typed) ? typed : quoted(typed));

/** An argument's value on a button. */
export function labelOf({ tool }: ToolCall, argument: string, value: Reading, { catalog }: Wording): string {
  const [type] = toolOf(tool).slots?.[argument]?.[0]?.split("/") ?? [];
  const named = { feature: catalog.features, plan: catalog.plans, role: catalog.roles, "add-on": catalog.addOns }[
    type ?? ""
  ];
  if (named) return nameOf(named, String(value));
  if (type === "terms")
    return String(value).replace(/(?<=^|; )[\w-]+/g, (key) => nameOf([...catalog.addOns, ...catalog.features], key));
  if (type === "day") return formatDay(String(value));
  if (type === "length") return count(Number(value), "day");
  if (typeof value === "number") return formatNumber(value);
  return !type && /^[a-z-]+$/.test(value) ? value.replaceAll("-", " ") : value;
}

/** A whole call as a button: "Prepare a grant: Initech, Single sign-on, 7 days". */
export function offerOf(call: ToolCall, wording: Wording): NextStep {
  const { slots = {}, audiences } = toolOf(call.tool);
  const inBulk = BULK_KINDS.find((one) => one === call.input.change);
  const kind = inBulk ?? kindPreparedBy(call.tool);
  const values = [...new Set([...Object.keys(slots), ...Object.keys(call.input)])].flatMap((argument) => {
    const value = call.input[argument];
    if (
      value == null ||
      slots[argument]?.includes("message") ||
      ["reason", "corrects", "only", "those"].includes(argument) ||
      value === inBulk
    )
      return [];
    const label = value === true ? argument : labelOf(call, argument, value as Reading, wording);
    if (argument === "toPlan") return `to ${label}`;
    return /^(not[A-Z]|take$)/.test(argument) ? `not ${label}` : argument === "more" ? `${label} more` : label;
  });
  const what = kind
    ? `Prepare ${withArticle(KINDS[kind].label.toLowerCase())}${inBulk ? " for many" : ""}`
    : (audiences.workers ?? capitalize(call.tool.replaceAll("_", " ")));
  return { label: values.length > 0 ? `${what}: ${values.join(", ")}` : what, call };
}
