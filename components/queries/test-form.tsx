"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, SelectField } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { capitalize } from "@/lib/base/text/phrases";
import type { Choice, QueryField } from "@/lib/domain/queries/fields";
import { FIELDS, fieldOf, type Vocabulary } from "@/lib/domain/queries/fields";
import { ANY, type Condition, isTest, OPERATORS, type Operator, type Test } from "@/lib/domain/queries/query";
import { readQuery } from "@/lib/domain/queries/read-query";
import { filterText } from "@/lib/domain/queries/syntax";
import { OPERATOR_WORDS } from "@/lib/domain/queries/wording";
import { filterFormClass } from "./chip";

const HINTS = { number: "50", use: "80%, an amount, or unknown", day: "30d, or 2027-01-31", text: "", id: "" };

/** One test, or its opposite. Anything more is edited as text. */
export function testIn(condition: Condition): (Test & { not: boolean }) | undefined {
  const inner = "not" in condition ? condition.not : condition;
  const isPlain = isTest(inner) && !["list", "entered", "account"].includes(inner.field);
  return isPlain ? { ...inner, not: inner !== condition } : undefined;
}

export function TestForm({
  initial,
  words,
  onDone,
  onCancel,
}: {
  initial?: ReturnType<typeof testIn>;
  words: Vocabulary;
  onDone(condition: Condition): void;
  onCancel(): void;
}): ReactNode {
  function blank(field: string, given?: string): Test & { not: boolean } {
    const { keys, keyIsOptional, operand } = fieldOf({ field });
    const key = given ?? (keyIsOptional ? undefined : keys?.(words)[0]?.key);
    const wanted = operand(words, key || undefined);
    const operator = ({ number: ">", use: ">=", day: "<=" } as Record<string, Operator>)[wanted.type] ?? ":";
    const value = "choices" in wanted ? wanted.choices[0]?.key : { use: "80%", day: "30d" }[wanted.type as string];
    return { field, key: key || undefined, operator, values: [value ?? ""], not: false };
  }
  const [test, setTest] = useState(initial ?? blank("plan"));
  const [error, setError] = useState<string>();
  const { keys, keyIsOptional, operand, label } = fieldOf(test);
  const wanted = operand(words, test.key);
  const offered = Object.entries(FIELDS as Record<string, QueryField>).filter(
    ([field, one]) => testIn({ field, operator: ":", values: [] }) && (one.keys?.(words).length ?? 1) > 0,
  );
  const setValue = (index: number, value: string) => setTest({ ...test, values: test.values.with(index, value) });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { not, ...plain } = test;
    const isWord = /^(\*|any|none|unknown)$/i.test(plain.values[0] ?? "");
    const whole = { ...plain, operator: isWord ? ":" : plain.operator };
    const read = readQuery({ where: filterText(not ? { not: whole } : whole) }, words);
    if (read.ok) onDone(read.value.where);
    else setError(read.message);
  }

  return (
    <form method="post" aria-label="Filter" onSubmit={submit} className={filterFormClass}>
      <SelectField
        label="Accounts"
        value={String(test.not)}
        onChange={({ target }) => setTest({ ...test, not: target.value === "true" })}
      >
        <option value="false">Keep</option>
        <option value="true">Leave out</option>
      </SelectField>
      <SelectField
        label="Field"
        autoFocus
        value={test.field}
        onChange={({ target }) => setTest({ ...blank(target.value), not: test.not })}
      >
        {offered.map(([field, one]) => (
          <option key={field} value={field}>
            {one.label}
          </option>
        ))}
      </SelectField>
      {keys && (
        <SelectField
          label={label}
          className="max-w-64"
          value={test.key ?? ""}
          onChange={({ target }) => setTest({ ...blank(test.field, target.value), not: test.not })}
        >
          {keyIsOptional && <option value="">Anything</option>}
          <Options choices={keys(words)} />
        </SelectField>
      )}
      {["number", "use", "day"].includes(wanted.type) && (
        <SelectField
          label="Comparison"
          value={test.operator}
          onChange={({ target }) => setTest({ ...test, operator: target.value as Operator })}
        >
          <Options
            choices={OPERATORS.map((key) => ({
              key,
              name: OPERATOR_WORDS[key][wanted.type === "day" ? 1 : 0] || "exactly",
            }))}
          />
        </SelectField>
      )}
      {test.values.map((value, index) => {
        const props = {
          label: index === 0 ? "Value" : "Or",
          value,
          onChange: ({ target }: { target: { value: string } }) => setValue(index, target.value),
        };
        return "choices" in wanted ? (
          // biome-ignore lint/suspicious/noArrayIndexKey: values are only added at the end
          <SelectField key={index} {...props} className="max-w-64">
            <Options choices={[...wanted.choices, { key: ANY, name: "Any" }]} />
          </SelectField>
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: values are only added at the end
          <Field key={index} {...props} placeholder={HINTS[wanted.type]} className="w-52" />
        );
      })}
      {"choices" in wanted && (
        <Button
          variant="quiet"
          onClick={() =>
            setTest({
              ...test,
              values: [...test.values, wanted.choices.find(({ key }) => !test.values.includes(key))?.key ?? ANY],
            })
          }
        >
          Or another
        </Button>
      )}
      <Button type="submit" variant="primary">
        Apply
      </Button>
      <Button onClick={onCancel}>Cancel</Button>
      <ErrorNotice error={error} className="basis-full" />
    </form>
  );
}

function Options({ choices }: { choices: Choice[] }): ReactNode {
  return choices.map(({ key, name }) => (
    <option key={key} value={key}>
      {capitalize(name)}
    </option>
  ));
}
