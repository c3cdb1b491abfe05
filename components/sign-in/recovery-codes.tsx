"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

export function RecoveryCodes({ codes }: { codes: string[] }): ReactNode {
  const [copied, setCopied] = useState<string[]>();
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
      <Button small onClick={() => navigator.clipboard?.writeText(codes.join("\n")).then(() => setCopied(codes))}>
        {copied === codes ? "Copied" : "Copy"}
      </Button>
    </Notice>
  );
}
