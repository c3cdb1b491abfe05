import { DIGITS } from "./numbers";
import type { Mention, Token } from "./tokens";

const TAKES_BACK = /(?<= )[,.] (?:(?:no|wait|sorry|actually|oops|or|rather|i meant?|make (?:that|it)|,|\.) )+$/;
const SETTLES = /\b(sorry|actually|oops|rather|meant?|make|wait)\b/;

/**
 * "Give them 10 days, actually make that 12" as it was meant, with the last value in the place of the one that it takes
 * back. Undefined unless its clause ends so, and it is plain which value that is.
 */
export function withSecondThought(text: string, tokens: Token[], mentions: Mention[]): string | undefined {
  const words = tokens.map(({ word }) => `${word} `);
  const leadOf = ({ first }: Mention) => words.slice(0, first).join("").match(TAKES_BACK)?.[0].trim() ?? "";
  const fresh = mentions.find((one) => SETTLES.test(leadOf(one)));
  if (!fresh) return undefined;
  const [earlier, later] = [
    mentions.filter(({ last }) => last < fresh.first),
    mentions.filter(({ first }) => first > fresh.last),
  ];
  // "Make that 7 seats" repeats what is counted.
  const counted = later.find(
    ({ type, text: typed }) => type === "feature" && earlier.some((one) => one.text === typed),
  );
  const [next, ...tail] = tokens.slice((counted ?? fresh).last + 1).filter(({ word }) => word !== "instead");
  const goesOn = tail.some(({ word }) => /\w/.test(word));
  if (
    next &&
    (goesOn
      ? next.word !== "," || mentions.some((one) => one !== fresh && SETTLES.test(leadOf(one)))
      : /\w/.test(next.word))
  )
    return undefined;

  const isBare = fresh.type === "number" && !counted;
  const [old, rival] = earlier.filter((one) =>
    isBare ? DIGITS.test(one.text) && /number|length|money/.test(one.type) : one.type === fresh.type,
  );
  const start = tokens[old?.first ?? -1]?.start;
  if (!old || rival || start === undefined) return undefined;
  const kept = text.slice(0, tokens[fresh.first - leadOf(fresh).split(" ").length]?.start);
  const value = isBare ? old.text.replace(DIGITS, () => fresh.text) : fresh.text;
  return (
    kept.slice(0, start) + kept.slice(start).replace(old.text, () => value) + (goesOn ? text.slice(next?.end) : "")
  );
}
