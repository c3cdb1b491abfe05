"use client";

import { type ReactNode, useState } from "react";
import { ActionButton } from "./action-button";
import { Button } from "./button";
import { type Action, keeping } from "./use-action";

/** For what cannot be undone. The first click only asks. */
export function ConfirmButton<Input>({
  label,
  question,
  action,
  input,
}: {
  label: string;
  question: string;
  action: Action<Input>;
  input: Input;
}): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <span className="flex flex-wrap items-center justify-end gap-1.5">
      {asking && (
        <>
          <span className="text-muted">{question}</span>
          <ActionButton action={keeping(action, () => setAsking(false))} input={input} small variant="primary">
            {label}
          </ActionButton>
        </>
      )}
      <Button small onClick={() => setAsking(!asking)}>
        {asking ? "Keep" : label}
      </Button>
    </span>
  );
}
