const and = new Intl.ListFormat("en-GB", { type: "conjunction" });
const or = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const allOf = (items: readonly string[]): string => and.format(items);
export const oneOf = (items: readonly string[]): string => or.format(items);

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 12 });

export const formatNumber = (value: number): string => numbers.format(value);

export function count(value: number, one: string, many = `${one}s`): string {
  return `${formatNumber(value)} ${value === 1 ? one : many}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A catalog name inside a sentence: "Single sign-on" loses its capital, "API access" and "Data Studio" keep theirs. */
export function inSentence(name: string): string {
  return /^\p{Lu}\P{Lu}*$/u.test(name) ? name.charAt(0).toLowerCase() + name.slice(1) : name;
}

/** One line of at most `length` code points, with no control or direction characters to pass for layout. */
export function oneLine(text: string, length: number): string {
  const points = [...text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, " ").trim()];
  return points.length <= length ? points.join("") : `${points.slice(0, length - 1).join("")}…`;
}

/** "a Pro trial", "an Enterprise contract". */
export function withArticle(phrase: string): string {
  return `${/^(?!uni|us[ae]|eu|one)[aeiou]/i.test(phrase) ? "an" : "a"} ${phrase}`;
}

export function singular(word: string): string {
  if (word.length <= 3 || word.endsWith("ss")) return word;
  return word.replace(/ies$/, "y").replace(/s$/, "");
}
