"use client";

import clsx from "clsx";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, SelectField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { type Action, useAction } from "@/components/ui/use-action";
import { BOUNDS } from "@/lib/base/bounds";
import type { ChangeRequest, OfferedForm } from "@/lib/domain/changes/request";
import type { TermChoice } from "@/lib/domain/contracts/read-terms";
import type { Input } from "@/lib/domain/input/form-input";
import { TermsInput } from "./terms-input";

type Prepare<About> = Action<About & { request: ChangeRequest; reason: string }>;

export type PrepareFromForm = Prepare<{ accountId: string }>;

const FIRST_DAY: Input = { field: "from", label: "First day, if later", type: "date" };

/** `about` says whom it is for. With `bulk`, that is many accounts, and the fields in `bulk` are sent too. */
export function ChangeForm<About>({
  about,
  forms,
  choices = [],
  prepare,
  bulk,
}: {
  about: About;
  forms: OfferedForm[];
  choices?: TermChoice[];
  prepare: Prepare<About>;
  bulk?: ReactNode;
}): ReactNode {
  const { pending, error, run, clear } = useAction();
  const [label, setLabel] = useState<string>();
  // By value and not by place, since the lists can change under the form while it is being filled in.
  // Each form has its own, or a "Now" that was meant for a downgrade would be there for a cancellation.
  const [entered, setEntered] = useState<Record<string, Record<string, string>>>({});
  const form = forms.find((one) => one.label === label) ?? forms[0];
  if (!form) return null;
  const picked = entered[form.label] ?? {};
  const pick = (field: string, value: string) =>
    setEntered({ ...entered, [form.label]: { ...picked, [field]: value } });
  const { selects = [] } = form;

  const chosen = selects.map(
    ({ label, options }) => options.find(({ sets }) => JSON.stringify(sets) === picked[label]) ?? options[0],
  );
  const inputs = [
    ...chosen.flatMap((option) => option?.inputs ?? []),
    ...(form.inputs ?? []),
    ...(bulk ? [] : [FIRST_DAY]),
  ].sort((a, b) => Number(a.type === "terms") - Number(b.type === "terms"));

  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const text = (name: string) => String(data.get(name) ?? "") || undefined;
    const typed = inputs.map(({ field, type }) => ({
      [field]: text(field) && type === "number" ? Number(text(field)) : text(field),
    }));
    const request = Object.assign({ kind: form.kind }, ...typed, ...chosen.map((option) => option?.sets));
    run(prepare, { ...Object.fromEntries(bulk ? data : []), ...about, request, reason: text("reason") ?? "" });
  };

  return (
    <form
      method="post"
      onSubmit={submit}
      noValidate
      className="grid grid-cols-1 gap-3 rounded-lg border bg-sunken p-3.5"
    >
      <fieldset aria-label="Kind of change" className="-m-1 flex min-w-0 flex-wrap gap-0.5">
        {forms.map((one) => (
          <label
            key={one.label}
            className={clsx(
              "relative flex h-7 items-center rounded-md border px-2 font-medium has-focus-visible:outline-2 has-focus-visible:outline-accent",
              one === form ? "border-line-strong bg-raised" : "border-transparent text-muted hover:text-ink",
            )}
          >
            <input
              type="radio"
              name="kind"
              checked={one === form}
              onChange={() => {
                setLabel(one.label);
                clear();
              }}
              className="absolute inset-0 cursor-pointer appearance-none opacity-0"
            />
            {one.label}
          </label>
        ))}
      </fieldset>
      <div key={form.label} className="flex flex-wrap items-end gap-2">
        {selects.map(({ label, options }, index) => (
          <SelectField
            key={label}
            label={label}
            className="min-w-32 max-w-72"
            value={JSON.stringify(chosen[index]?.sets)}
            onChange={(event) => pick(label, event.target.value)}
          >
            {options.map(({ label, sets }) => (
              <option key={JSON.stringify(sets)} value={JSON.stringify(sets)}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
        {inputs.map(({ field, label, type, initial = "", unless = "" }) =>
          type === "terms" ? (
            <TermsInput key={field} name={field} label={label} choices={choices} />
          ) : (
            <Field
              key={field}
              label={label}
              name={field}
              type={type}
              min={type === "number" ? 0 : undefined}
              step="any"
              value={picked[field] ?? initial}
              onChange={(event) => pick(field, event.target.value)}
              disabled={Boolean(picked[unless])}
              className={type === "number" ? "w-24" : "w-40"}
            />
          ),
        )}
      </div>
      {bulk}
      <div className="flex items-end gap-2">
        <Field label="Reason" name="reason" maxLength={BOUNDS.reasonCharacters} className="flex-1" />
        <Button type="submit" pending={pending}>
          Prepare
        </Button>
      </div>
      {error ? (
        <Notice tone="bad">{error}</Notice>
      ) : (
        <p className="text-muted text-xs">
          {bulk ? "This shows each account's before and after." : "This opens a case with a card."} Nothing changes
          until you confirm it there.
        </p>
      )}
    </form>
  );
}
