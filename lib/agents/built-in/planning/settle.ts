import { type ToolName, toolOf } from "../../tools";
import { clearlyMeant, SCORE } from "../reading/link";
import type { Message } from "../reading/read-message";
import { assign, isSame } from "./fill-slots";
import { areListed, isInLastSentence, isWanted, lastSentence, type Marked, sentenceOf, slotOf } from "./marked";

// Each mention's mark is guessed by itself, so together they may say what the tool cannot take.

/** A mention takes a mark that was not its likeliest only from these probabilities, and if it is so many times likelier than its rival's. */
const SECOND_MARK = { least: 0.003, unwanted: 0.05, lead: 3 };

/** For these, the day from which something stops is its end. */
const ENDS_SOMETHING: ToolName[] = ["prepare_shortening", "prepare_contract_end"];
const PUTS_OFF =
  /\b(not|nothing|(do|should|must|wo|ca|does)nt|wait|hold|off|delay|postpone|defer|push|park|leave|start|begin)(s|ing)?\b/;

/** No call has both of these. */
const EXCLUSIVE = ["days until", "until days"];

export function settled(tool: ToolName, read: Marked[], message: Message): Marked[] {
  const mentions = read.map((one) =>
    isOfTheStory(one, read, tool, message)
      ? { ...one, mark: "aside", isOverruled: true }
      : { ...one, mark: markOfADay(one, tool, message) ?? one.mark },
  );
  const free = Object.values(toolOf(tool).slots ?? {})
    .filter((own) => !mentions.some((one) => own.some((slot) => slot === slotOf(one))))
    .flat();
  for (const conflict of conflictsIn(tool, mentions, message)) {
    const [best, second] = conflict
      .flatMap((mention) => {
        const guess = mention.marks?.find(
          ({ label, probability }) =>
            label !== mention.mark &&
            (free.some((slot) => slot === slotOf({ ...mention, mark: label })) ||
              (!isWanted({ ...mention, mark: label }) && probability >= SECOND_MARK.unwanted)),
        );
        return guess ? { mention, ...guess } : [];
      })
      .sort((one, other) => other.probability - one.probability);
    if (best && best.probability >= Math.max(SECOND_MARK.least, SECOND_MARK.lead * (second?.probability ?? 0))) {
      const fixed = { ...best.mention, mark: best.label, marks: undefined, isOverruled: true };
      return settled(tool, mentions.with(mentions.indexOf(best.mention), fixed), message);
    }
  }
  return mentions;
}

/** Two mentions that claim one argument or that contradict each other, and each that no argument takes. */
function conflictsIn(tool: ToolName, mentions: Marked[], message: Message): Marked[][] {
  const { taken, left } = assign(tool, mentions);
  const isChange = toolOf(tool).effect === "prepares";
  const listsFeatures = mentions.some(({ follows }) => follows);
  const pairs = taken.flatMap(([argument, a], index) =>
    taken.slice(index + 1).flatMap(([other, b]) => {
      const areTogether = b.follows || areListed(a, b, message) || (b.type === "number" && listsFeatures);
      const areRivals = argument === other && !areTogether && (isChange || sentenceOf(a) !== sentenceOf(b));
      const contradict = a.type === b.type && isWanted(a) !== isWanted(b) && isSame(a, b);
      return areRivals || contradict || EXCLUSIVE.includes(`${argument} ${other}`) ? [[a, b]] : [];
    }),
  );
  return [...pairs, ...left.flatMap((one) => (isWanted(one) && one.type !== "person" ? [[one]] : []))];
}

/** "From Friday" is no end, and "until Friday" is a start only in such words as "wait until" and "not until". */
function markOfADay({ type, mark, before = [] }: Marked, tool: ToolName, { words }: Message): string | undefined {
  const lead = type === "day" && toolOf(tool).slots?.from && toolOf(tool).slots?.until ? before.at(-1) : undefined;
  if (!mark && /^(from|starting)$/.test(lead ?? "") && !ENDS_SOMETHING.includes(tool)) return "start";
  return mark === "start" && /^(until|till?|through)$/.test(lead ?? "") && !PUTS_OFF.test(words) ? "" : undefined;
}

const namesNothing = ({ known, matches, type }: Marked): boolean =>
  matches ? !clearlyMeant(matches) && (type === "feature" || (matches[0]?.score ?? 0) < SCORE.clear) : known === false;

/** What leads up to a request is full of words that look like names. One that names nothing counts only if the request may need it. */
function isOfTheStory(mention: Marked, all: Marked[], tool: ToolName, { words }: Message): boolean {
  const { slots = {}, input } = toolOf(tool);
  if (!isWanted(mention) || !namesNothing(mention) || isInLastSentence(mention, { words })) return false;
  const isCustomer = ({ type }: Marked) => type === "account" || type === "person";
  const isOfItsSort = (one: Marked) => (isCustomer(mention) ? isCustomer(one) : one.type === mention.type);
  const hasRival = all.some((one) => isOfItsSort(one) && !namesNothing(one) && sentenceOf(one) > sentenceOf(mention));
  if (isCustomer(mention))
    return !(slots.account || slots.accounts) || (hasRival && !Object.values(slots).flat().includes("account/other"));
  const isNeeded = input.safeParse({}).error?.issues.some(({ path }) => path[0] === mention.type);
  const isPointedAt = /\b(it|that)\b/.test(lastSentence(words)) && mention.type === "feature";
  return hasRival || (!isNeeded && !isPointedAt && toolOf(tool).effect === "reads");
}
