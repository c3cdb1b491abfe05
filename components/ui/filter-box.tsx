import clsx from "clsx";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { controlClass } from "./field";

/** It narrows what is on the page already. `SearchBox` asks the server. */
export function FilterBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
}): ReactNode {
  return (
    <div className="relative flex items-center max-sm:w-full">
      <Search size={14} aria-hidden className="absolute left-2.5 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className={clsx(controlClass, "pl-8! sm:w-64!")}
      />
    </div>
  );
}
