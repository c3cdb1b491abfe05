export const OPERATORS = [":", "<", "<=", ">", ">="] as const;
export type Operator = (typeof OPERATORS)[number];

/** As a test's value, it is met by an account that has any value at all. */
export const ANY = "*";

/** Something that an account has. The key says of which feature, attribute or kind of ending, as in `value.seats`. */
export interface Path {
  field: string;
  key?: string;
}

/** It holds if one of the account's values stands so to one of these. */
export interface Test extends Path {
  operator: Operator;
  values: string[];
}

export type Condition = Test | { not: Condition } | { all: Condition[] } | { any: Condition[] };

/** A query as it stands in an address, a request, a command or a saved view. */
export interface QueryText {
  where?: string;
  /** A past day. */
  at?: string;
  /** A path, after a minus sign for the highest first. */
  sort?: string;
  group?: string;
  total?: string;
}

export const QUERY_PARTS = ["where", "at", "sort", "group", "total"] as const;

/** A query whose names are all known, and are keys. */
export interface AccountQuery {
  where: Condition;
  sort?: Path & { descending: boolean };
  group?: Path;
  total?: Path;
}

export const EVERYONE: Condition = { all: [] };

export const is = (field: string, ...values: string[]): Test => ({ field, operator: ":", values });

export const isTest = (condition: Condition): condition is Test => "field" in condition;

export function testsIn(condition: Condition): Test[] {
  if (isTest(condition)) return [condition];
  return "not" in condition
    ? testsIn(condition.not)
    : ("all" in condition ? condition.all : condition.any).flatMap(testsIn);
}

/** The conditions that must all hold. */
export const partsOf = (condition: Condition): Condition[] =>
  "all" in condition ? condition.all.flatMap(partsOf) : [condition];

export function allOfThese(conditions: Condition[]): Condition {
  const parts = conditions.flatMap(partsOf);
  return parts[0] && parts.length === 1 ? parts[0] : { all: parts };
}

export const negated = (condition: Condition): Condition => ("not" in condition ? condition.not : { not: condition });
