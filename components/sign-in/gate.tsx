import type { ReactNode } from "react";
import { Logo } from "@/components/shell/logo";

/** The frame of the pages that come before signing in. */
export function Gate({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center bg-sunken p-4">
      <div className="grid w-full max-w-sm gap-5">
        <div className="flex items-center justify-between">
          <Logo />
          {aside}
        </div>
        <div className="grid gap-4 rounded-xl border bg-raised p-6 shadow-xs">
          <h1 className="wrap-anywhere font-semibold text-lg">{title}</h1>
          {children}
        </div>
      </div>
    </main>
  );
}
