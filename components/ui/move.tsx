import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";

const value = "inline-flex min-h-5 items-center rounded px-1.5 font-medium text-xs";

/** Before and after. */
export function Move({ name, before, after }: { name: string; before: string; after: string }): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-0.5">
      <span className="sm:min-w-32">{name}</span>
      <span className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
        <span className={`${value} bg-hover text-muted`}>{before}</span>
        <ArrowRight size={14} className="text-muted" role="img" aria-label="becomes" />
        <span className={`${value} bg-accent-soft text-accent-ink`}>{after}</span>
      </span>
    </li>
  );
}
