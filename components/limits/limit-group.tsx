"use client";

import { type ReactNode, useState } from "react";
import { EditsNotice } from "@/components/shell/edits-notice";
import { useKept } from "@/components/shell/use-kept";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { Boxed } from "@/components/ui/block";
import { controlClass } from "@/components/ui/field";
import { Table } from "@/components/ui/table";
import { formatNumber } from "@/lib/base/text/phrases";
import type { ShownLimit } from "@/lib/desk/limits/view-limits";
import { COUNT_COLUMNS } from "./count-columns";

/** It sends only what was edited, so that it does not undo what another admin has saved meanwhile. */
export function LimitGroup({ limits, save }: { limits: ShownLimit[]; save: FormAction }): ReactNode {
  const [edited = {}, setEdited] = useKept<Record<string, string>>(`limits:${limits[0]?.name}`);
  const [warned, setWarned] = useState(false);
  async function saveEdited(): ReturnType<FormAction> {
    const saved = await save(warned ? { ...edited, confirmed: "yes" } : edited);
    setWarned(!saved.ok && saved.code === "limits.unconfirmed");
    if (saved.ok) setEdited(undefined);
    return saved;
  }
  const field = ({ name, label, value, initial, unit }: ShownLimit) => (
    <span className="flex flex-wrap items-center gap-x-2 text-muted">
      <input
        aria-label={label}
        inputMode="decimal"
        autoComplete="off"
        value={edited[name] ?? value ?? ""}
        placeholder={String(initial ?? "By share")}
        onChange={(event) => {
          setWarned(false);
          setEdited({ ...edited, [name]: event.target.value });
        }}
        className={`${controlClass} h-7! w-20! text-right tabular-nums`}
      />
      {unit}
      {value !== null && initial !== null && value !== initial && (
        <span className="text-xs">(default {formatNumber(initial)})</span>
      )}
    </span>
  );
  return (
    <ActionForm
      action={saveEdited}
      button={warned ? "Save and delete them" : "Save"}
      variant={Object.keys(edited).length > 0 ? "primary" : "secondary"}
      done="Saved"
      beside={<EditsNotice isEdited={Object.keys(edited).length > 0} discard={() => setEdited(undefined)} />}
      className="grid grid-cols-1 gap-3"
    >
      <Boxed>
        <Table<ShownLimit>
          rows={limits}
          keyOf={({ name }) => name}
          columns={[
            { heading: "Limit", cell: ({ label }) => label },
            { heading: "Value", className: "py-1.5! sm:w-72", cell: field },
            ...COUNT_COLUMNS.map((column) => ({ ...column, minor: true })),
          ]}
        />
      </Boxed>
    </ActionForm>
  );
}
