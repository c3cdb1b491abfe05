import type { ReactNode } from "react";

export function Figures({ figures }: { figures: Record<string, string> }): ReactNode {
  return (
    <dl className="flex divide-x border-b">
      {Object.entries(figures).map(([term, figure]) => (
        <div key={term} className="min-w-0 flex-1 px-4 py-3 max-sm:px-2.5">
          <dt className="text-muted text-xs">{term}</dt>
          <dd className="font-semibold tabular-nums sm:text-lg">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
