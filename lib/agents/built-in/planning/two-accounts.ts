import { total } from "@/lib/base/decimal";
import { fold } from "@/lib/base/text/fold";
import type { Arguments } from "@/lib/domain/input/command";
import type { Slots } from "@/lib/domain/input/slot";
import { referenceName } from "@/lib/domain/references";
import { isSame } from "./fill-slots";
import { isWanted, type Marked } from "./marked";
import type { Situation } from "./plan";

// For the changes that link an account to another one, such as its parent or its duplicate.

/** One way round is taken where it is about 12 times as likely as the other. */
const CLEAR_LEAD = 2.5;

/** The logarithm of the odds that a mention is of the other account. */
function oddsOfOther({ mark, marks }: Marked): number {
  const [other, main] = ["other", ""].map((meant) => marks?.find(({ label }) => label === meant)?.probability);
  return other && main ? Math.log(other / main) : mark === "other" ? CLEAR_LEAD : -CLEAR_LEAD;
}

/**
 * The mentions with each of two accounts named once, in the part that it plays. Where nothing says which is the other one,
 * as in "merge Hooli and Initech", there are two ways.
 */
export function waysRound(
  mentions: Marked[],
  slots: Slots,
  earlier: Arguments,
  { names, state, message }: Situation,
): Marked[][] {
  const other = Object.keys(slots).find((argument) => slots[argument]?.includes("account/other"));
  const named = mentions.filter((one) => one.type === "account" && isWanted(one));
  const [a, b, third] = named.filter((one, index) => !named.slice(0, index).some((seen) => isSame(seen, one)));
  if (!other || !a || third) return [mentions];
  const rest = mentions.filter((one) => !named.includes(one));
  const oddsOf = (account: Marked) => total(named.flatMap((one) => (isSame(one, account) ? oddsOfOther(one) : [])));
  const withOther = (second: Marked, first: Marked) => [
    ...rest,
    { ...first, marks: undefined, mark: "" },
    { ...second, marks: undefined, mark: "other" },
  ];
  if (b) {
    const lead = oddsOf(b) - oddsOf(a);
    return [...(lead > -CLEAR_LEAD ? [withOther(b, a)] : []), ...(lead < CLEAR_LEAD ? [withOther(a, b)] : [])];
  }

  // In "merge it into Hooli", the other one is the account under discussion.
  const inFocus = names[referenceName(state.account ?? "") ?? ""];
  if (
    !earlier[other] &&
    !earlier.account &&
    inFocus &&
    /\b(it|them|this)\b/.test(message.words) &&
    a.known &&
    !a.ids?.includes(inFocus.accountId ?? "") &&
    !named.some(({ mark }) => mark === "other")
  )
    return [withOther({ ...a, text: state.account ?? "", readings: [state.account ?? ""], ids: undefined }, a)];

  const has = (part: string) => {
    const known = names[referenceName(String(earlier[part])) ?? ""];
    return known ? a.ids?.includes(known.accountId ?? "") : fold(String(earlier[part])) === fold(a.text);
  };
  // What follows "give" receives the parent, and is not it.
  const isMarkedOther = named.some(({ mark, before }) => mark === "other" && before?.at(-1) !== "give");
  // To name one alone in the part that it has already would correct nothing.
  const isOther = rest.length === 0 && has(isMarkedOther ? other : "account") ? !isMarkedOther : isMarkedOther;
  const replaced = earlier[isOther ? other : "account"];
  if (!has(isOther ? "account" : other) || !replaced) return [[...rest, { ...a, mark: isOther ? "other" : "" }]];
  const displaced = { ...a, text: String(replaced), readings: [String(replaced)], ids: undefined };
  return [isOther ? withOther(a, displaced) : withOther(displaced, a)];
}
