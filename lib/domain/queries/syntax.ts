import { BOUNDS } from "@/lib/base/bounds";
import { ok, type Refusal, type Result, refuse } from "@/lib/base/result";
import { oneLine } from "@/lib/base/text/phrases";
import {
  allOfThese,
  type Condition,
  EVERYONE,
  is,
  isTest,
  negated,
  type Operator,
  type Path,
  type QueryText,
  type Test,
} from "./query";

// A filter as text: `plan:pro,business and not (has:sso or used.seats >= 80%)`. Tests that stand side by side must all hold.

const VALUE = String.raw`(?:["“”](?:[^"“”\\]|\\.)*["“”]|[^\s,()"“”<>=]+)`;
const TEST = new RegExp(String.raw`([\w.-]+)\s*(!=|<=|>=|[:=<>])\s*(${VALUE}(?:\s*,\s*${VALUE})*)`, "suy");
const WORD = /[()]|(?:and|or|not)(?![\w.-])|-(?=[\w(])/iy;

type Token = Condition | string;

export const invalid = (message: string): Refusal => refuse("query.invalid", message);

export function parsePath(text: string): Path {
  const [field = "", ...key] = text.trim().split(".");
  return { field: field.toLowerCase(), ...(key.length > 0 && { key: key.join(".") }) };
}

function tokensOf(text: string): Result<Token[]> {
  const tokens: Token[] = [];
  for (let rest = text.trim(); rest; ) {
    [WORD.lastIndex, TEST.lastIndex] = [0, 0];
    const word = WORD.exec(rest);
    const [found, path = "", sign, list = ""] = word ?? TEST.exec(rest) ?? [];
    if (!found)
      return invalid(
        `The filter cannot be read from “${oneLine(rest, 40)}”. A test looks like plan:pro or value.seats > 50.`,
      );
    rest = rest.slice(found.length).trimStart();
    const values = (list.match(new RegExp(VALUE, "gsu")) ?? []).map(unquoted);
    const test: Test = {
      ...parsePath(path),
      operator: sign === "=" || sign === "!=" ? ":" : (sign as Operator),
      values,
    };
    tokens.push(word ? found.toLowerCase().replace("-", "not") : sign === "!=" ? { not: test } : test);
    if (tokens.length > BOUNDS.filterParts) return invalid(`A filter has at most ${BOUNDS.filterParts} parts.`);
  }
  return ok(tokens);
}

const unquoted = (value: string) => (/^["“”]/.test(value) ? value.slice(1, -1).replace(/\\(.)/gs, "$1") : value);

/** `not` binds closest, then `and`, then `or`. Names are not looked up here. */
export function parseFilter(text: string): Result<Condition> {
  if (text.includes("\0")) return invalid("The filter has a character that no text can hold.");
  const read = tokensOf(text);
  if (!read.ok) return read;
  const tokens = read.value;
  if (tokens.length === 0) return ok(EVERYONE);
  let fault: string | undefined;
  const takes = (word: string) => tokens[0] === word && tokens.shift();

  function either(): Condition {
    const any: [Condition, ...Condition[]] = [both()];
    while (takes("or")) any.push(both());
    return any.length === 1 ? any[0] : { any };
  }
  function both(): Condition {
    const all = [one()];
    while (takes("and") || (tokens[0] && tokens[0] !== "or" && tokens[0] !== ")")) all.push(one());
    return allOfThese(all);
  }
  function one(): Condition {
    const token = tokens.shift();
    if (token === "not") return negated(one());
    if (typeof token === "object") return token;
    if (token !== "(") {
      fault ??= `A test is missing ${token ? `before “${token}”` : "at the end of the filter"}.`;
      return EVERYONE;
    }
    const inner = either();
    if (!takes(")")) fault ??= "A bracket in the filter is not closed.";
    return inner;
  }

  const condition = either();
  if (tokens.length > 0) fault ??= "A bracket in the filter closes nothing.";
  return fault ? invalid(fault) : ok(condition);
}

export const pathText = ({ field, key }: Path): string => (key === undefined ? field : `${field}.${key}`);

const quoted = (value: string) => (/^[^\s,()"“”<>=]+$/u.test(value) ? value : `"${value.replace(/["“”\\]/g, "\\$&")}"`);

/** `parseFilter` reads this back as the same condition. */
export function filterText(condition: Condition): string {
  if (isTest(condition)) return pathText(condition) + condition.operator + condition.values.map(quoted).join();
  const within = (inner: Condition) => (isTest(inner) || "not" in inner ? filterText(inner) : `(${filterText(inner)})`);
  if ("not" in condition) return `not ${within(condition.not)}`;
  return "all" in condition ? condition.all.map(within).join(" and ") : condition.any.map(within).join(" or ");
}

/** A filter that is narrowed by another. Text that cannot be read stays as it is, for its reader to say why. */
export function narrowed(where: string | undefined, by: Condition): string {
  const read = parseFilter(where ?? "");
  return read.ok ? filterText(allOfThese([read.value, by])) : (where ?? "");
}

/** A query with a search box's words in its filter. */
export const withSearch = (text: QueryText, words: string): QueryText =>
  words.trim() ? { ...text, where: narrowed(text.where, is("name", words.trim())) } : text;
