import { type ReactNode, useState } from "react";
import { Block } from "@/components/ui/block";
import { controlClass } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import type { Editing, GridRow } from "./cell-grid";
import { CellGrid } from "./cell-grid";
import type { Item } from "./draft";
import { kindOfItem } from "./draft";
import { rowsIn, withTable } from "./paste";

/** What each plan and add-on has of each feature. `features` are those that a search has left. */
export function AllowanceTable({
  features,
  search,
  ...editing
}: Editing & { features: Item[]; search: ReactNode }): ReactNode {
  const { draft, onChange } = editing;
  const [refusal, setRefusal] = useState<string>();
  const holders = (["plans", "addOns"] as const).flatMap((list) =>
    draft[list].map(({ id, cells }) => ({ list, id, name: cells.name || "the new one" })),
  );
  const rows = features.map((feature): GridRow => {
    const name = feature.cells.name || "New feature";
    const control = kindOfItem(feature).control === "check" ? "check" : "short";
    return {
      id: feature.id,
      group: feature.cells.group,
      cells: [
        { list: "features", id: feature.id, field: "name", control: "fixed", label: name },
        ...holders.map(
          ({ list, id, name: holder }) =>
            ({ list, id, field: feature.id, control, label: `${name} of ${holder}` }) as const,
        ),
      ],
    };
  });

  function pasteTable(text: string): void {
    const pasted = withTable(draft, rowsIn(text));
    setRefusal(pasted.ok ? undefined : pasted.message);
    if (pasted.ok) onChange(pasted.value);
  }

  return (
    <Block
      title="What is included"
      about="An amount is a number or “unlimited”. Leave a cell empty for what is not included."
      action={search}
    >
      <input
        aria-label="Paste a table"
        placeholder="Paste a whole table here, with features down the side and plans across the top"
        value=""
        onChange={() => setRefusal("Copy the cells in a spreadsheet, and paste them here.")}
        onPaste={(event) => {
          event.preventDefault();
          pasteTable(event.clipboardData.getData("text/plain"));
        }}
        className={`${controlClass} border-dashed`}
      />
      <ErrorNotice error={refusal} />
      {rows.length === 0 && draft.features.length > 0 && <p className="text-muted">No feature has those words.</p>}
      {rows.length > 0 && holders.length > 0 && (
        <CellGrid
          {...editing}
          label="What is included"
          headings={["Feature", ...holders.map(({ list, name }) => (list === "addOns" ? `+ ${name}` : name))]}
          rows={rows}
          onRefusal={setRefusal}
        />
      )}
    </Block>
  );
}
