import { isToolName, type ToolName, toolOf } from "@/lib/agents/tools";
import { total } from "@/lib/base/decimal";
import { fold } from "@/lib/base/text/fold";
import type { Guess } from "../learning/model";
import type { Request, Sense } from "../reading/request";
import { withAudience } from "./audience";
import { prepares } from "./doubt";
import { assign } from "./fill-slots";
import { addsNothing } from "./follow-up";
import { doubtsOf, EVERY, isForMany } from "./many-accounts";
import { isRuledOutAccount, isWanted } from "./marked";
import type { Situation } from "./plan";
import { settled } from "./settle";
import { inOtherUnits } from "./terms";
import { isForSeveral, toolForOne } from "./widen";

/** What is left of an intent's likelihood for each mention that it has no use for, and for an account too many or too few. */
const UNUSED = 0.25;

/** How much likelier a correction is where there is something to correct. */
const AFTER_A_CALL = 3;

/** A question that opens so corrects no change, though "wait" stands before it. */
const ASKS = /^((\w+ ){1,2}, |wait )?(which|who|when|how (many|much))\b[^.,]*$/;

/** The classifier's guesses, held against what each tool can take and what there is to follow up. */
export function weighed({ guesses, as, isQuoted }: Request, situation: Situation): Guess[] {
  const {
    state: { last, account },
    message,
  } = situation;
  const isAfterMany = isForMany(last?.calls[0]?.tool);
  const isAfterAChange = last?.calls.some(prepares);
  function weigh(label: string): [meant: string, weight: number] {
    if (label === "correction" && isAfterAChange && ASKS.test(message.words)) return [label, UNUSED ** 3];
    if (label === "correction") return [label, last ? AFTER_A_CALL : 1 / AFTER_A_CALL];
    if (label === "follow-up") return [label, last && addsNothing(as(label), message) ? UNUSED ** 2 : 1];
    if (!isToolName(label)) return [label, 1];
    // In someone else's words, "I" is not the user.
    if (label === "get_my_rights" && isQuoted) return [label, UNUSED ** 4];
    const fitOf = (tool: ToolName) => UNUSED ** misfitsOf(tool, as(tool), situation);
    const forOne = label === "prepare_bulk" && toolForOne(as(label), situation);
    if (forOne) return [forOne, fitOf(forOne)];
    if (isForMany(label))
      return [label, fitOf(label) * (isAfterMany ? AFTER_A_CALL : UNUSED ** doubtsOf(as(label), situation))];
    const isForAllBut = as(label).mentions.some((one) => isRuledOutAccount(one)) && EVERY.test(message.words);
    const isAboutNobody =
      toolOf(label).slots?.account && (isAfterMany || !account || isForAllBut) && namesNobody(as(label));
    if (isAboutNobody && isForSeveral(label, situation)) return ["prepare_bulk", fitOf("prepare_bulk")];
    return [label, fitOf(label) * (isAboutNobody ? UNUSED : 1)];
  }

  const likely = new Map<string, number>();
  for (const { label, probability } of guesses.slice(0, 5)) {
    const [meant, weight] = weigh(label);
    likely.set(meant, (likely.get(meant) ?? 0) + probability * weight);
  }
  const sum = total([...likely.values(), ...guesses.slice(5).map(({ probability }) => probability)]);
  return [...likely]
    .map(([label, probability]) => ({ label, probability: probability / sum }))
    .sort((a, b) => b.probability - a.probability);
}

const namesNobody = ({ mentions }: Sense) =>
  !mentions.some((one) => ["account", "person", "claim"].includes(one.type) && !isRuledOutAccount(one));

function misfitsOf(tool: ToolName, { mentions: read, choices }: Sense, situation: Situation): number {
  const { message, wording } = situation;
  const asked = { mentions: settled(tool, read, message), choices, earlier: {} };
  const { taken, left } = assign(tool, (isForMany(tool) ? withAudience(asked, situation) : asked).mentions);
  const named = new Set(taken.flatMap(([argument, { text }]) => (argument === "account" ? fold(text) : [])));
  const isForTwo = toolOf(tool).effect === "prepares" && named.size > 1;
  const unused = left.filter((one) => isWanted(one) && one.type !== "person");
  return unused.length + Number(isForTwo) + Number(Boolean(inOtherUnits(tool, taken, wording.catalog)));
}
