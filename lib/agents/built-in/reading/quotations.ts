/** Quotation marks, quoted lines, and all that follows a line which introduces someone else's words. */
const OTHERS_WORDS = [
  /["“][^"“”]*\s[^"“”]*\s[^"“”]*["”]/g,
  /^\s*>.*$/gm,
  /\b(writes|wrote( in)?|says|said|reads|pasted|transcript|fwd?|forwarded|subject|body|message|email|ticket\b[^:\n]{0,40})\s*:(?!\s*["“])[\s\S]*/gi,
  // "Good news from sales:" leads up to the user's own words, and "Customer: Hooli" is a field of a form.
  /(^|[.!?] |\b(message|e?mail|note|reply|request|chat|text|words|in|this|is|one|got) )from\b[^:\n]{0,40}:(?!\s*["“])[\s\S]*/gim,
  /\b(?:[Cc]ustomer|CUSTOMER)\s*:(?!\s*["“])(?!(?: +[\p{Lu}\p{N}&[]\S*){1,4} *\n)[\s\S]*/gu,
  /^\s*(hi|hello|dear|hey) (support|team|there|all)\b[\s\S]*/gim,
];

export type Quotation = [start: number, end: number];

/** Where a text holds someone else's words, as offsets. */
export function quotationsIn(text: string): Quotation[] {
  return OTHERS_WORDS.flatMap((pattern) => [...text.matchAll(pattern)]).map(({ 0: quoted, index }) => [
    index,
    index + quoted.length,
  ]);
}

export function isWithin(quotations: Quotation[], offset: number): boolean {
  return quotations.some(([start, end]) => offset >= start && offset < end);
}
