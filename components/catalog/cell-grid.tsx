import clsx from "clsx";
import { type ChangeEvent, type ClipboardEvent, Fragment, memo, type ReactNode } from "react";
import { controlClass } from "@/components/ui/field";
import { GroupRow, StickyTable } from "@/components/ui/sticky-table";
import { count } from "@/lib/base/text/phrases";
import { inGroups } from "@/lib/domain/catalog/groups";
import { FEATURE_KINDS } from "@/lib/domain/features";
import type { Address, CatalogDraft, List } from "./draft";
import { addressKey, CHECKED, LISTS, withCell, withItem } from "./draft";
import { rowsIn } from "./paste";

/** A fixed cell is shown and cannot be edited, and one that is "none" means nothing in its row. */
export type Control = "check" | "text" | "short" | "fixed" | "none" | readonly string[];

export interface GridCell extends Address {
  control: Control;
  label: string;
  placeholder?: string;
}

export interface GridRow {
  id: string;
  group?: string;
  /** The first one stays in view. */
  cells: GridCell[];
  after?: ReactNode;
}

export interface Editing {
  draft: CatalogDraft;
  faults: Map<string, string>;
  onChange(draft: CatalogDraft): void;
}

interface Props extends Editing {
  label: string;
  headings: string[];
  rows: GridRow[];
  /** Pasted rows beyond the last become new items of this list. */
  grows?: List;
  onRefusal(message?: string): void;
}

/** Cells under a header that stays in view. A block from a spreadsheet fills them to the right and down from where it is pasted. */
export function CellGrid({ label, headings, rows, grows, draft, faults, onChange, onRefusal }: Props): ReactNode {
  const groups = inGroups(rows, ({ group }) => group);
  const ordered = groups.flatMap(([, some]) => some);
  const texts = new Map(LISTS.flatMap((list) => draft[list].map(({ id, cells }) => [id, cells] as const)));
  function placeOf(target: EventTarget): [row: number, column: number] {
    const key = (target as HTMLElement).closest<HTMLElement>("[data-cell]")?.dataset.cell;
    const columnIn = ({ cells }: GridRow) => cells.findIndex((cell) => addressKey(cell) === key);
    const row = ordered.find((one) => columnIn(one) !== -1);
    return row ? [ordered.indexOf(row), columnIn(row)] : [-1, -1];
  }

  function change({ target }: ChangeEvent<HTMLElement>): void {
    const [[row, column], { type, checked, value }] = [placeOf(target), target as HTMLInputElement];
    const cell = ordered[row]?.cells[column];
    if (cell) onChange(withCell(draft, cell, type === "checkbox" ? (checked ? CHECKED : "") : value));
  }

  function paste(event: ClipboardEvent): void {
    const [text, [top, left]] = [event.clipboardData.getData("text/plain"), placeOf(event.target)];
    const template = ordered[top]?.cells;
    if (!template || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    const block = rowsIn(text);
    const width = Math.max(...block.map(({ length }) => length));
    const fits = left + width <= template.length && (grows || top + block.length <= ordered.length);
    onRefusal(
      fits
        ? undefined
        : `${count(block.length, "row")} of ${count(width, "cell")} do not fit from there, so nothing was pasted.`,
    );
    if (!fits) return;

    let next = draft;
    for (const [down, pasted] of block.entries()) {
      let cells = ordered[top + down]?.cells;
      if (!cells && grows) {
        const [grown, id] = withItem(next, grows);
        [next, cells] = [grown, template.map((cell) => ({ ...cell, id, control: "text" }))];
      }
      for (const [across, value] of pasted.entries()) {
        const cell = cells?.[left + across];
        if (cell && cell.control !== "fixed") next = withCell(next, cell, value);
      }
    }
    onChange(next);
  }

  return (
    <StickyTable label={label} headings={headings} dense onChange={change} onPaste={paste}>
      {groups.map(([group, some]) => (
        <Fragment key={group}>
          <GroupRow group={group} columns={headings.length} />
          {some.map(({ id, cells, after }) => (
            <tr key={id}>
              {cells.map((cell) => (
                <Cell
                  key={addressKey(cell)}
                  address={addressKey(cell)}
                  control={cell.control}
                  label={cell.label}
                  placeholder={cell.placeholder}
                  text={texts.get(cell.id)?.[cell.field] ?? ""}
                  fault={faults.get(addressKey(cell))}
                />
              ))}
              {after && <td className="w-10">{after}</td>}
            </tr>
          ))}
        </Fragment>
      ))}
    </StickyTable>
  );
}

type CellProps = Pick<GridCell, "control" | "label" | "placeholder"> & {
  address: string;
  text: string;
  fault?: string;
};

/** The table handles the change, so that a keystroke renders one cell and not thousands. */
const handledAbove = () => {};

const Cell = memo(function Cell({ address, control, label, placeholder, text, fault }: CellProps): ReactNode {
  const shared = { "aria-label": label, "aria-invalid": fault ? true : undefined, onChange: handledAbove };
  const look = clsx(
    controlClass,
    "h-7! scroll-mt-12 scroll-mb-24 scroll-ml-64 not-hover:not-focus:border-line",
    fault && "border-bad!",
  );
  const tick = FEATURE_KINDS.flag.fromCell(text.trim());

  function content(): ReactNode {
    if (control === "none") return null;
    if (control === "fixed")
      return (
        <span className="block max-w-56 truncate leading-7" title={text}>
          {text}
        </span>
      );
    // A word that was pasted where a tick belongs stays there to be corrected.
    if (control === "check" && typeof tick !== "string")
      return (
        <input
          {...shared}
          type="checkbox"
          checked={tick === true}
          className="my-1.5 block size-4 scroll-mt-12 scroll-mb-24 scroll-ml-64 accent-accent"
        />
      );
    if (typeof control === "string")
      return (
        <input
          {...shared}
          value={text}
          placeholder={placeholder}
          className={clsx(look, control === "text" ? "min-w-44!" : "w-26!")}
        />
      );
    return (
      <select {...shared} value={text || placeholder} className={clsx(look, "w-auto!")}>
        {[...new Set([...control, text || control[0]])].map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    );
  }

  return (
    <td data-cell={address} className="align-top">
      {content()}
      {fault && <p className="max-w-44 pt-0.5 text-bad text-xs">{fault}</p>}
    </td>
  );
});

/** Once the change that brings the cell on has been rendered. */
export function focusCell(address: string): void {
  setTimeout(() =>
    document.querySelector<HTMLElement>(`[data-cell="${CSS.escape(address)}"] :is(input, select)`)?.focus(),
  );
}
