import { stripVTControlCharacters } from "node:util";
import { BOUNDS } from "@/lib/base/bounds";
import { isEmail, normalizeEmail } from "@/lib/base/text/email";
import { fold } from "@/lib/base/text/fold";
import { readDigits } from "@/lib/base/text/numbers";
import { formatNumber, oneLine } from "@/lib/base/text/phrases";
import { Unreadable } from "../fault";
import type { ImportOptions } from "../options";

export const shown = (text: string): string => `“${oneLine(text, 60)}”`;

/** One line of composed text, with no stray spaces and nothing invisible. */
export function tidy(cell = ""): string {
  if (/^(?! )(?:[!-~]| (?! |$))*$/.test(cell)) return cell;
  return oneLine(
    stripVTControlCharacters(cell)
      .replace(/[\0\u200b\ufeff\u00ad]/g, "")
      .normalize(),
    Infinity,
  );
}

/** How people and programs write "nothing" where a number, a date or a choice would be. */
export const isNothing = (text: string): boolean => /^([-–—]+|n\/a|na|null|none|nan|nat|\\n)?$/i.test(text);

export function readText(text: string, most = BOUNDS.nameCharacters): string {
  if (text.length > most && [...text].length > most)
    throw new Unreadable(`${shown(text)} is longer than ${most} characters.`);
  if (/^#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!)$/.test(text))
    throw new Unreadable(`${shown(text)} is a spreadsheet's error.`);
  return text;
}

/** Kept as it is, zeros and letter case included, less the wrapping that keeps a spreadsheet from reading it as a number. */
export function readId(text: string): string {
  if (/^\d[.,]\d+e\+\d+$/i.test(text))
    throw new Unreadable(
      `${shown(text)} is an id that a spreadsheet has rounded. Export the file again with that column as text.`,
    );
  return readText(text.replace(/^="(.*)"$|^'(\d+)$/, "$1$2"), BOUNDS.idCharacters);
}

export function readEmail(text: string): string {
  // The pattern takes quadratic time, so it is not tried on what is too long for a name and an address.
  const address = text.length > 1000 ? text : text.replace(/^mailto:|^.*<(?=.*>$)|>$/gi, "");
  if (address.length > 254 || !isEmail(address)) throw new Unreadable(`${shown(text)} is not an email address.`);
  return normalizeEmail(address);
}

/** The first host in a cell that holds an address or a list of them. */
export function readDomain(text: string): string | undefined {
  const [first = ""] = text.toLowerCase().match(/[^\s"'[\],;]+/) ?? [];
  return readText(first.replace(/^https?:\/\//, "").replace(/^www\.|[/?#].*$/g, "")) || undefined;
}

export function readYesNo(text: string): boolean {
  const word = fold(text);
  if (/^(true|t|yes|y|1|x|wahr|vrai|active|enabled)$/.test(word)) return true;
  if (/^(false|f|no|n|0|falsch|faux|inactive|disabled|deactivated|removed|left)$/.test(word)) return false;
  throw new Unreadable(`${shown(text)} is neither yes nor no.`);
}

/** A count is whole, so in "1.400" and "1,400" the mark can only group thousands. "140.000" could be either. */
export function readCount(typed: string, decimal: ImportOptions["decimal"]): number {
  const text = typed.normalize("NFKC").replace(/(?<=\d)[ '’_](?=\d{3})|^\+/g, "");
  if (!decimal && /^\d{1,3}\.000$/.test(text))
    throw new Unreadable(
      `${shown(typed)} can be ${text.slice(0, -4)} or ${text.replace(".", ",")}. Say which mark is the decimal one.`,
      { option: "--decimal point or comma" },
    );

  const [mark] = text.match(/[.,]/) ?? [];
  const mayGroup = mark && mark !== { point: ".", comma: ",", none: "" }[decimal ?? "none"];
  const digits = mayGroup && readDigits(text, { grouping: mark, decimal: mark === "." ? "," : "." });
  const plain = digits ? `${digits.whole}.${digits.fraction ?? ""}` : text.replace(",", ".");
  const value = /^\d+(\.\d*)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  if (Number.isInteger(value) && value <= BOUNDS.mostSeats) return value;
  throw new Unreadable(`${shown(typed)} is not a whole number from 0 to ${formatNumber(BOUNDS.mostSeats)}.`);
}

/** A number that may have a fraction. In "1,200" and "1.200" the mark could be either, so the options must say. */
export function readDecimal(typed: string, decimal: ImportOptions["decimal"]): number {
  const text = typed.normalize("NFKC").replace(/(?<=\d)[ '’_](?=\d{3})|^\+/g, "");
  const marks = { point: { decimal: ".", grouping: "," }, comma: { decimal: ",", grouping: "." } };
  const readings = (decimal ? [marks[decimal]] : Object.values(marks)).flatMap((mark) => {
    // Before an exponent, a mark is always the decimal one.
    if (/^\d+([.,]\d+)?e[+-]?\d+$/i.test(text)) return Number(text.replace(",", "."));
    const digits = readDigits(text, mark);
    return digits ? Number(`${digits.whole}.${digits.fraction ?? ""}0`) : [];
  });
  const [value, other = value] = readings;
  if (value === undefined || value > BOUNDS.mostAmount)
    throw new Unreadable(`${shown(typed)} is not a number from 0 to ${formatNumber(BOUNDS.mostAmount)}.`);
  if (other === value) return value;
  throw new Unreadable(`${shown(typed)} can be ${value} or ${other}. Say which mark is the decimal one.`, {
    option: "--decimal point or comma",
  });
}

export const listIn = (text: string): string[] => text.split(/ ?[,;|] ?/).filter(Boolean);
