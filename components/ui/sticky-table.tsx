import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface Props extends ComponentProps<"table"> {
  label: string;
  headings: ReactNode[];
  /** For cells that hold controls. */
  dense?: boolean;
  /** For the box that scrolls. */
  className?: string;
}

/**
 * A table that scrolls both ways in its box, with its header and its first column in view. Without `will-change`, Chromium
 * lays every sticky cell over every control at each keystroke, which is five times as slow with 100 rows.
 */
export function StickyTable({
  label,
  headings,
  dense,
  className = "max-h-[70vh] rounded-lg border",
  children,
  ...props
}: Props): ReactNode {
  return (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
      tabIndex={0}
      className={clsx("relative isolate overflow-auto bg-raised -outline-offset-2 will-change-scroll", className)}
    >
      <table
        aria-label={label}
        {...props}
        className={clsx(
          "w-full border-separate border-spacing-0 text-left [&_:is(th,td)]:border-b [&_tbody_tr:last-child>*]:border-b-0",
          "[&_tr>:first-child]:sticky [&_tr>:first-child]:left-0 [&_tr>:first-child]:pl-3 [&_tbody_tr>:first-child:not([colspan])]:z-1 [&_tbody_tr>:first-child:not([colspan])]:bg-raised",
          dense ? "[&_:is(th,td)]:px-1.5 [&_td]:py-1 [&_th]:py-1.5" : "[&_:is(th,td)]:px-3 [&_:is(th,td)]:py-2",
        )}
      >
        <thead className="text-xs">
          <tr>
            {headings.map((heading, index) => (
              <th
                // biome-ignore lint/suspicious/noArrayIndexKey: a heading can be a name that is being typed
                key={index}
                scope="col"
                className="sticky top-0 z-2 bg-raised align-bottom font-medium text-muted first:z-3"
              >
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function GroupRow({ group, columns }: { group: string; columns: number }): ReactNode {
  if (!group) return null;
  return (
    <tr>
      <th scope="rowgroup" colSpan={columns} className="bg-sunken font-medium text-xs">
        <span className="sticky left-3">{group}</span>
      </th>
    </tr>
  );
}
