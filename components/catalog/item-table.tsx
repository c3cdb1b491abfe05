import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Block, Boxed } from "@/components/ui/block";
import { Button } from "@/components/ui/button";
import { controlClass } from "@/components/ui/field";
import { type Item, keyFor } from "./draft";

export interface ItemColumn {
  heading: string;
  /** Which of an item's records holds it, and under what name. */
  place: ["values" | "has", string];
  control: "check" | "text" | "amount" | string[];
  placeholder?: string;
}

interface Props {
  title: string;
  about: string;
  noun: string;
  items: Item[];
  columns: ItemColumn[];
  /** What a new item starts with. */
  blank: Item["values"];
  onChange(items: Item[]): void;
  children?: ReactNode;
}

/** One list of the catalog, an item to a row. A stored item's key is fixed, since terms and programs refer to it. */
export function ItemTable({ title, about, noun, items, columns, blank, onChange, children }: Props): ReactNode {
  const edit = (item: Item, fields: Partial<Item>) =>
    onChange(items.map((one) => (one === item ? { ...item, ...fields } : one)));
  const add = (
    <Button
      small
      onClick={() =>
        onChange([...items, { id: `new ${Math.random()}`, key: "", name: "", isNew: true, values: blank, has: {} }])
      }
    >
      <Plus size={12} aria-hidden /> Add {noun}
    </Button>
  );

  function control(item: Item, label: string, { place: [record, field], control, placeholder }: ItemColumn): ReactNode {
    const value = item[record][field];
    const set = (next: string | boolean) => edit(item, { [record]: { ...item[record], [field]: next } });
    if (control === "check")
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={value === true}
          onChange={(event) => set(event.target.checked)}
          className="size-4 align-middle accent-accent"
        />
      );
    const shared = {
      "aria-label": label,
      value: typeof value === "string" ? value : "",
      onChange: (event: { target: { value: string } }) => set(event.target.value),
    };
    if (typeof control === "string")
      return (
        <input
          {...shared}
          placeholder={placeholder}
          className={`${controlClass} ${control === "amount" ? "w-22!" : "min-w-36!"}`}
        />
      );
    return (
      <select {...shared} className={`${controlClass} w-26!`}>
        {control.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    );
  }

  return (
    <Block title={title} about={about} action={add}>
      {items.length > 0 && (
        <Boxed>
          <table className="w-full text-left [&_:is(th,td)]:px-1.5 [&_:is(th,td)]:py-1.5 [&_:is(th,td):first-child]:pl-3">
            <thead className="text-muted text-xs">
              <tr>
                {["Name", "Key", ...columns.map(({ heading }) => heading)].map((heading, index) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a heading is a name that is being typed
                  <th key={index} scope="col" className="font-medium">
                    {heading}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {items.map((item) => {
                const of = `of ${item.name || `the new ${noun}`}`;
                const rename = (name: string) =>
                  edit(item, item.isNew && item.key === keyFor(item.name) ? { name, key: keyFor(name) } : { name });
                return (
                  <tr key={item.id} className="border-t">
                    <td>
                      <input
                        aria-label={`Name ${of}`}
                        value={item.name}
                        onChange={(event) => rename(event.target.value)}
                        className={`${controlClass} min-w-36! font-medium`}
                      />
                    </td>
                    <td className="whitespace-nowrap text-muted">
                      {item.isNew ? (
                        <input
                          aria-label={`Key ${of}`}
                          value={item.key}
                          onChange={(event) => edit(item, { key: event.target.value })}
                          className={`${controlClass} min-w-24!`}
                        />
                      ) : (
                        item.key
                      )}
                    </td>
                    {columns.map((column) => (
                      <td key={column.place.join()}>{control(item, `${column.heading} ${of}`, column)}</td>
                    ))}
                    <td className="w-10">
                      <Button
                        variant="quiet"
                        small
                        aria-label={`Remove ${item.name || `the new ${noun}`}`}
                        onClick={() => onChange(items.filter((one) => one !== item))}
                      >
                        <Trash2 size={14} aria-hidden />
                      </Button>
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </Boxed>
      )}
      {children}
    </Block>
  );
}
