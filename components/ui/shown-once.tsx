import type { ReactNode } from "react";
import { CopyButton } from "./copy-button";
import { Notice } from "./notice";

/** A secret that the server will not give out again. */
export function ShownOnce({ secret, children }: { secret: string; children: ReactNode }): ReactNode {
  return (
    <Notice tone="good" className="grid gap-2">
      {children}
      <span className="flex items-center gap-2">
        <code className="min-w-0 flex-1 select-all rounded bg-raised px-2 py-1.5 text-ink text-xs">{secret}</code>
        <CopyButton text={secret} />
      </span>
    </Notice>
  );
}
