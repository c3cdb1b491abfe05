import type { Sense } from "@/lib/agents/built-in/reading/request";
import { kindPreparedBy, type ToolName } from "@/lib/agents/tools";
import { fold } from "@/lib/base/text/fold";
import { KINDS } from "@/lib/domain/changes/kinds";
import { BULK_KINDS } from "@/lib/domain/changes/request";
import type { Request } from "../reading/request";
import { EVERY, isForMany, picksNone } from "./many-accounts";
import { isWanted } from "./marked";
import type { Situation, TurnPlan } from "./plan";
import { planCall } from "./plan-call";

// Between a change for one account and the same change for many.

const SEVERAL = /\b(accounts|customers|clients|companies|orgs|tenants|workspaces|ones|who\w*|bulk)\b/;
const THE_SAME = /\b(same|likewise|ditto|(do|get|roll|apply|open|give|extend|offer) (it|that|this))\b/;

const accountsIn = ({ mentions }: Sense): number =>
  new Set(mentions.flatMap((one) => (one.type === "account" && isWanted(one) ? fold(one.text) : []))).size;

/** The tool for one account, where nothing in what was read as a bulk change speaks of several. */
export function toolForOne(sense: Sense, { message, state }: Situation): ToolName | undefined {
  const kind = BULK_KINDS.find((one) => one === sense.choices.change?.label);
  const named = accountsIn(sense);
  const speaksOfSeveral =
    named === 0
      ? isForMany(state.last?.calls[0]?.tool) ||
        SEVERAL.test(message.words) ||
        (!state.account && /\b(those|these)\b/.test(message.words))
      : named > 1;
  const isForOne = !speaksOfSeveral && picksNone(sense, message.words);
  return kind && isForOne ? KINDS[kind].tool.name : undefined;
}

/** Whether a change that names no account is for many: for those of the last list, or for all that it speaks of. */
export function isForSeveral(tool: ToolName, { message, state }: Situation): boolean {
  const hasBulkForm = BULK_KINDS.some((kind) => kind === kindPreparedBy(tool));
  return hasBulkForm && (isForMany(state.last?.calls[0]?.tool) || EVERY.test(message.words));
}

/** "The same for every Pro account": the last change as it was, with the message as its audience. */
export function planWidened(request: Request, situation: Situation): TurnPlan | undefined {
  const { message, state } = situation;
  const [last] = state.last?.calls ?? [];
  const change = BULK_KINDS.find((kind) => kind === kindPreparedBy(last?.tool));
  if (!last || !change || request.isQuestion || request.isQuoted || !THE_SAME.test(message.words)) return undefined;
  const sense = request.as("prepare_bulk");
  const { stance, change: _, target, those, ...choices } = sense.choices;
  const isForOthers = accountsIn(sense) === 0 ? EVERY.test(message.words) : accountsIn(sense) > 1;
  if (!isForOthers || stance?.label || message.text.endsWith("?")) return undefined;

  const { feature, quantity, days, until, amount, plan: toPlan } = last.input;
  const earlier = { change, feature, quantity, days, until, amount, toPlan, target: last.input.target };
  const mentions = sense.mentions.map((one) => (one.mark === "to" ? { ...one, mark: "" } : one));
  return planCall("prepare_bulk", { mentions, choices }, situation, earlier);
}
