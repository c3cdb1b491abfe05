import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Block } from "@/components/ui/block";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import type { Control, Editing, GridRow } from "./cell-grid";
import { CellGrid, focusCell } from "./cell-grid";
import type { Item, List } from "./draft";
import { addressKey, withItem } from "./draft";

export interface ItemColumn {
  heading: string;
  field: string;
  control: Control | ((item: Item) => Control);
  placeholder?: string;
}

interface Props extends Editing {
  list: List;
  title: string;
  about: string;
  noun: string;
  columns: ItemColumn[];
  /** Those of the list's items that a search has left. */
  shown?: Item[];
  children?: ReactNode;
}

/** One list of the catalog, an item to a row. A stored item's key is fixed, since terms and programs refer to it. */
export function ItemTable({ list, title, about, noun, columns, shown, children, ...editing }: Props): ReactNode {
  const { draft, onChange } = editing;
  const [refusal, setRefusal] = useState<string>();
  const all: ItemColumn[] = [
    { heading: "Name", field: "name", control: "text" },
    { heading: "Key", field: "key", control: ({ isNew }) => (isNew ? "short" : "fixed") },
    ...columns,
  ];
  const rows = (shown ?? draft[list]).map((item): GridRow => {
    const name = item.cells.name || `the new ${noun}`;
    const remove = () => onChange({ ...draft, [list]: draft[list].filter((one) => one !== item) });
    return {
      id: item.id,
      cells: all.map(({ heading, field, control, placeholder }) => ({
        list,
        id: item.id,
        field,
        placeholder,
        label: `${heading} of ${name}`,
        control: typeof control === "function" ? control(item) : control,
      })),
      after: (
        <Button variant="quiet" small aria-label={`Remove ${name}`} onClick={remove}>
          <Trash2 size={14} aria-hidden />
        </Button>
      ),
    };
  });

  function addItem(): void {
    const [grown, id] = withItem(draft, list);
    onChange(grown);
    focusCell(addressKey({ list, id, field: "name" }));
  }
  const add = (
    <Button small onClick={addItem}>
      <Plus size={12} aria-hidden /> Add {noun}
    </Button>
  );
  return (
    <Block title={title} about={about} action={add}>
      <ErrorNotice error={refusal} />
      {rows.length > 0 && (
        <CellGrid
          {...editing}
          label={title}
          headings={[...all.map(({ heading }) => heading), "Remove"]}
          rows={rows}
          grows={list}
          onRefusal={setRefusal}
        />
      )}
      {children}
    </Block>
  );
}
