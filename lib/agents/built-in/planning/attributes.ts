import { fold, foldedWords } from "@/lib/base/text/fold";
import { findNamed } from "@/lib/domain/catalog/find-named";
import type { Condition } from "@/lib/domain/queries/query";
import { rulesOut } from "../reading/negation";
import type { Situation } from "./plan";

const CUSTOMERS = /^(accounts?|customers?|clients?|ones)$/;

/** Tests for the attributes' options that a message names, and for "my accounts", the attribute that it groups by, and the words that these rest on. */
export function attributesIn(
  { message: { text }, wording: { attributes = [], catalog } }: Situation,
  how: { narrows: boolean },
): { tests: Condition[]; named: string[]; group?: string } {
  const words = foldedWords(text);
  const [tests, named]: [Condition[], string[]] = [[], []];
  for (const { key, name, options } of attributes) {
    const isAttributeNamed = foldedWords(name).some((word) => word.length > 3 && words.includes(word));
    const found = options.flatMap((option) => {
      const own = foldedWords(option);
      const at = words.findIndex((_, start) => own.every((word, index) => words[start + index] === word));
      const isAsWritten = text.includes(option, 1) || CUSTOMERS.test(words[at + own.length] ?? "");
      const isMeant = findNamed(catalog.plans, option) ? words.includes(fold(name)) : isAttributeNamed || isAsWritten;
      return at >= 0 && isMeant ? { option, isOut: rulesOut(words.slice(0, at), how) } : [];
    });
    for (const isOut of [false, true]) {
      const values = found.filter((one) => one.isOut === isOut).map(({ option }) => option);
      const test = { field: "attribute", key, operator: ":" as const, values };
      if (values.length > 0) tests.push(isOut ? { not: test } : test);
      named.push(...values.map(fold));
    }
  }
  const owners = attributes.filter(({ type }) => type === "user");
  if (
    owners.length > 0 &&
    words.some((word, index) => word === "my" && words.slice(index + 1, index + 3).some((next) => CUSTOMERS.test(next)))
  )
    tests.push({ any: owners.map(({ key }) => ({ field: "attribute", key, operator: ":", values: ["me"] })) });
  const grouped = attributes.find(({ name }) =>
    new RegExp(` (by|per|each|every|across) (\\w+ )?${fold(name)}s? `).test(` ${fold(text)} `),
  );
  return {
    tests,
    named: [...named, ...(grouped ? [fold(grouped.name)] : [])],
    group: grouped && `attribute.${grouped.key}`,
  };
}
