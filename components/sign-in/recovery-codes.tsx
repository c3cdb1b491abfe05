import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { Notice } from "@/components/ui/notice";

export function RecoveryCodes({ codes }: { codes: string[] }): ReactNode {
  return (
    <Notice tone="good" className="grid justify-items-start gap-2 py-3">
      Keep these recovery codes somewhere safe. Each signs you in once without your phone, and they are not shown again.
      <ul
        aria-label="Recovery codes"
        className="grid w-full select-all grid-cols-2 gap-x-4 rounded bg-raised px-3 py-2 font-mono text-ink text-xs leading-5"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <CopyButton text={codes.join("\n")} />
    </Notice>
  );
}
