"use client";

import type { ReactNode, SubmitEvent } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { type Action, useAction } from "@/components/ui/use-action";
import { BOUNDS } from "@/lib/base/bounds";

export type PlaceHold = Action<{ accountId: string; reason: string; until?: string }>;

export function HoldForm({ accountId, place }: { accountId: string; place: PlaceHold }): ReactNode {
  const { pending, error, run } = useAction();
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    run(place, { accountId, reason: String(data.get("reason")), until: String(data.get("until")) });
  }
  return (
    <details>
      <summary className="w-fit text-muted hover:text-ink">Put the account on hold</summary>
      <form method="post" onSubmit={submit} className="mt-2 grid gap-2">
        <Field
          label="Why it is held"
          name="reason"
          maxLength={BOUNDS.reasonCharacters}
          hint="It loses everything at once."
        />
        <Field
          label="Last day of the hold"
          name="until"
          type="date"
          hint="With none, it lasts until an approver releases it."
        />
        <ErrorNotice error={error} />
        <Button type="submit" pending={pending} className="w-fit text-bad!">
          Place hold
        </Button>
      </form>
    </details>
  );
}
