import { isId } from "@/lib/base/is-id";
import { ok, type Refusal, type Result } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import { readNumber } from "@/lib/base/text/numbers";
import { oneLine, oneOf } from "@/lib/base/text/phrases";
import { isDay } from "@/lib/base/time/calendar";
import { compact } from "@/lib/domain/catalog/find-feature";
import { type Choice, FIELDS, fieldOf, type Operand, type Vocabulary } from "./fields";
import { type AccountQuery, ANY, type Condition, isTest, negated, type Path, type QueryText, type Test } from "./query";
import { invalid, parseFilter, parsePath, pathText } from "./syntax";

const MOST_NAMED = 8;
const MOST_DAYS_AHEAD = 3650;

/** Reads a query's text, and turns every name in it into its key. */
export function readQuery({ where = "", sort, group, total }: QueryText, words: Vocabulary): Result<AccountQuery> {
  const parsed = parseFilter(where);
  const condition = parsed.ok ? checked(parsed.value, words) : parsed;
  if (!condition.ok) return condition;
  const query: AccountQuery = { where: condition.value };

  for (const [use, text] of [
    ["sort", sort?.trim().replace(/^-/, "")],
    ["group", group],
    ["total", total],
  ] as const) {
    if (!text) continue;
    const path = checkedPath(parsePath(text), words);
    if (!path.ok) return path;
    if (!usesOf(path.value, words).includes(use))
      return invalid(`Accounts cannot be ${USES[use]} ${pathText(path.value)}.`);
    if (use === "sort") query.sort = { ...path.value, descending: Boolean(sort?.trim().startsWith("-")) };
    else query[use] = path.value;
  }
  return ok(query);
}

const USES = { sort: "sorted by", group: "grouped by", total: "added up by" };

/** What a path is good for besides tests. */
export function usesOf(path: Path, words: Vocabulary): (keyof typeof USES)[] {
  const { isSingle, operand } = fieldOf(path);
  const { type } = operand(words, path.key);
  if (!isSingle) return [];
  if (type === "use") return path.key ? ["sort", "total"] : ["sort"];
  if (type === "day" || path.field === "name") return ["sort"];
  return type === "number" ? ["sort", "group", "total"] : ["sort", "group"];
}

function checked(condition: Condition, words: Vocabulary): Result<Condition> {
  if (isTest(condition)) return checkedTest(condition, words);
  if ("not" in condition) {
    const inner = checked(condition.not, words);
    return inner.ok ? ok(negated(inner.value)) : inner;
  }
  const parts: Condition[] = [];
  for (const part of "all" in condition ? condition.all : condition.any) {
    const inner = checked(part, words);
    if (!inner.ok) return inner;
    parts.push(inner.value);
  }
  return ok("all" in condition ? { all: parts } : { any: parts });
}

function checkedPath({ field, key }: Path, words: Vocabulary): Result<Path> {
  if (!Object.hasOwn(FIELDS, field))
    return invalid(`There is no field “${oneLine(field, 40)}”. It can be ${oneOf(Object.keys(FIELDS))}.`);
  const { keys, keyIsOptional, example } = fieldOf({ field });
  if (key === undefined)
    return keys && !keyIsOptional ? invalid(`“${field}” needs a name after a dot, as in ${example}.`) : ok({ field });
  if (!keys) return invalid(`“${field}” takes no dot. Write it as in ${example}.`);
  const found = findChoice(keys(words), key);
  return found ? ok({ field, key: found }) : unknown(field, key, keys(words));
}

function checkedTest({ operator, values: typed, ...named }: Test, words: Vocabulary): Result<Condition> {
  const path = checkedPath(named, words);
  if (!path.ok) return path;
  const { operand, example } = fieldOf(path.value);
  const wanted = operand(words, path.value.key);
  const name = pathText(path.value);
  const isFigure = ["number", "use", "day"].includes(wanted.type);
  if (isFigure && typed.length > 1) return invalid(`${name} takes one value, so write a number with no comma.`);
  if (operator !== ":" && !isFigure) return invalid(`${name} cannot be compared like that. Write it as in ${example}.`);

  const any: Test = { ...path.value, operator: ":", values: [ANY] };
  const [values, others]: [string[], Condition[]] = [[], []];
  for (const one of typed) {
    const value = one === ANY ? undefined : readValue(one, wanted, path.value);
    const word =
      operator === ":" && wanted.type !== "id" && (value === undefined || wanted.type === "text") && one.toLowerCase();
    if (word === ANY || word === "any") others.push(any);
    else if (word === "none" || (word === "unknown" && wanted.type === "use")) others.push({ not: any });
    else if (value !== undefined) values.push(value);
    else if (wanted.type === "choice") return unknown(name, one, wanted.choices);
    else return invalid(`${name} takes ${WRITTEN[wanted.type]}, and not “${oneLine(one, 40)}”.`);
  }
  const all = [...(values.length > 0 ? [{ ...path.value, operator, values }] : []), ...others];
  return ok(all[0] && all.length === 1 ? all[0] : { any: all });
}

const WRITTEN = {
  number: "a number",
  use: "a share such as 80%, or with a feature an amount",
  day: `a day as YYYY-MM-DD, or up to ${MOST_DAYS_AHEAD} days ahead, such as 30d`,
  text: "some text",
  id: "an id",
};

function readValue(typed: string, operand: Operand, { key }: Path): string | undefined {
  const number = (text: string) => readNumber(text)?.toString();
  switch (operand.type) {
    case "choice":
      return findChoice(operand.choices, typed);
    case "number":
      return fold(typed) === "unlimited" ? "unlimited" : number(typed);
    case "use":
      return typed.endsWith("%") ? number(typed.slice(0, -1))?.concat("%") : key && number(typed);
    case "day": {
      const days = Number(typed.match(/^(\d+)d$/i)?.[1]);
      return isDay(typed) && typed > "1970" ? typed : days <= MOST_DAYS_AHEAD ? `${days}d` : undefined;
    }
    case "id":
      return isId(typed) ? typed.toLowerCase() : undefined;
    default:
      return typed.trim() || undefined;
  }
}

/** Its key wins. A name that two have names neither. */
function findChoice(choices: Choice[], typed: string): string | undefined {
  if (choices.some(({ key }) => key === typed)) return typed;
  const [found, another] = choices.filter(({ key, name, aliases = [] }) =>
    [key, name, ...aliases].some((label) => compact(label) === compact(typed)),
  );
  return another ? undefined : found?.key;
}

function unknown(name: string, typed: string, choices: Choice[]): Refusal {
  const some = choices.slice(0, MOST_NAMED).map((one) => (isId(one.key) ? one.name : one.key));
  const more = choices.length > MOST_NAMED ? [`${choices.length - MOST_NAMED} more`] : [];
  const instead = some.length > 0 ? `It can be ${oneOf([...some, ...more])}.` : "There is nothing to choose from.";
  return invalid(`The field “${name}” does not know “${oneLine(typed, 40)}”. ${instead}`);
}
