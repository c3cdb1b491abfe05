"use client";

import { type ReactNode, useState } from "react";
import { Button } from "./button";

export function CopyButton({ text }: { text: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  return (
    <Button small onClick={() => navigator.clipboard?.writeText(text).then(() => setCopied(text))}>
      {copied === text ? "Copied" : "Copy"}
    </Button>
  );
}
