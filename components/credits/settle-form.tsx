"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { type Action, useAction } from "@/components/ui/use-action";
import { BOUNDS } from "@/lib/base/bounds";
import type { Settlement } from "@/lib/desk/credits/settle-credit";

/** No button is the default, so that Enter in the note settles nothing. */
export function SettleForm({
  changeId,
  settle,
  verb,
}: {
  changeId: string;
  verb: "paid" | "made";
  settle: Action<Settlement>;
}): ReactNode {
  const { pending, error, run } = useAction();
  const [note, setNote] = useState("");
  const button = (as: Settlement["as"], label: string) => (
    <Button disabled={pending} onClick={() => run(settle, { changeId, as, note })}>
      {label}
    </Button>
  );
  return (
    <div className="flex flex-wrap items-end justify-end gap-2 bg-sunken px-3.5 py-2.5 max-sm:[&>button]:min-h-10 max-sm:[&>button]:flex-1">
      <Field
        label="What you found in the ledger"
        maxLength={BOUNDS.reasonCharacters}
        className="min-w-52 flex-1 max-sm:basis-full"
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      {button("paid", `It was ${verb}`)}
      {button("unpaid", `It was not ${verb}`)}
      {button("retry", "Ask the ledger again")}
      <ErrorNotice error={error} className="basis-full" />
    </div>
  );
}
