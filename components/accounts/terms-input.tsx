"use client";

import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { controlClass } from "@/components/ui/field";
import type { TermChoice } from "@/lib/domain/contracts/read-terms";

const EMPTY = { key: "", value: "", shared: false };

/** A contract's own values and add-ons, a row for each. The form gets them as the text that a message would have. */
export function TermsInput({
  name,
  label,
  choices,
}: {
  name: string;
  label: string;
  choices: TermChoice[];
}): ReactNode {
  const [rows, setRows] = useState([{ ...EMPTY, id: 0 }]);
  const edit = (id: number, fields: Partial<typeof EMPTY>) =>
    setRows(rows.map((row) => (row.id === id ? { ...row, ...fields } : row)));
  const text = rows
    .flatMap(({ key, value, shared }) =>
      key ? `${key}${value.trim() && ` = ${value}`}${shared ? " shared" : ""}` : [],
    )
    .join("; ");
  return (
    <fieldset className="grid min-w-0 basis-full gap-1.5">
      <legend className="mb-1 font-medium text-muted text-xs">{label}</legend>
      <input type="hidden" name={name} value={text} />
      {rows.map(({ id, key, value, shared }, index) => {
        const choice = choices.find((one) => one.key === key);
        return (
          <div key={id} className="flex flex-wrap items-center gap-2">
            <select
              aria-label={`Term ${index + 1}`}
              value={key}
              onChange={(event) => edit(id, { key: event.target.value, shared: false })}
              className={`${controlClass} w-56!`}
            >
              <option value="">Choose…</option>
              {choices.map((one) => (
                <option key={one.key} value={one.key}>
                  {one.name}
                </option>
              ))}
            </select>
            {choice && (
              <input
                aria-label={`Value of ${choice.name}`}
                placeholder={choice.hint}
                value={value}
                onChange={(event) => edit(id, { value: event.target.value })}
                className={`${controlClass} w-48!`}
              />
            )}
            {choice?.canShare && (
              <Checkbox
                label="Shared with its children"
                checked={shared}
                onChange={(event) => edit(id, { shared: event.target.checked })}
              />
            )}
            {choice && (
              <Button
                small
                variant="quiet"
                aria-label={`Remove ${choice.name}`}
                onClick={() => setRows(rows.filter((row) => row.id !== id))}
              >
                <X size={14} aria-hidden />
              </Button>
            )}
          </div>
        );
      })}
      <Button small className="w-fit" onClick={() => setRows([...rows, { ...EMPTY, id: (rows.at(-1)?.id ?? 0) + 1 }])}>
        <Plus size={14} aria-hidden /> Add a term
      </Button>
    </fieldset>
  );
}
