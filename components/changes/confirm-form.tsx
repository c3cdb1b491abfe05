"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import type { CaseActions } from "@/components/case/case-actions";
import { Button } from "@/components/ui/button";
import { wordyButtonClass } from "@/components/ui/card";
import { Field, SelectField } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { BOUNDS } from "@/lib/base/bounds";
import type { Adjustment } from "@/lib/domain/changes/request";
import type { shown } from "@/lib/sync/imports/values/cells";

interface Props {
  changeId: string;
  /** The button names it, since a long card's heading is out of sight by then. */
  what: string;
  shown: Adjustment;
  reason: string;
  confirmable: boolean;
  /** It can then only be prepared again, with the reason that was typed so far. */
  outOfDate: boolean;
  /** Stripe has not said yet what it costs. */
  waits: boolean;
  /** An approver's question is open. */
  isAsked: boolean;
  actions: CaseActions;
}

/** Confirm is only ever for the numbers that the card shows. Once they are edited, it gives way to preparing a new card. */
export function ConfirmForm({
  changeId,
  what,
  shown: values,
  reason: suggested,
  confirmable,
  outOfDate,
  waits,
  isAsked,
  actions,
}: Props): ReactNode {
  const { pending, error, run } = useAction();
  const [reason, setReason] = useState(suggested);
  const [answer, setAnswer] = useState("");
  const shown = {
    amount: values.amount,
    from: values.from,
    days: values.days?.toString(),
    until: values.until,
    quantity: values.quantity?.toString(),
    when: values.when,
  };
  const [typed, setTyped] = useState(shown);
  const adjusted = JSON.stringify(typed) !== JSON.stringify(shown);
  const bind = (name: keyof typeof shown) => ({
    value: typed[name],
    onChange: (event: { target: { value: string } }) => setTyped({ ...typed, [name]: event.target.value }),
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const number = (text?: string) => (text === undefined ? undefined : Number(text));
    if (adjusted || outOfDate)
      run(actions.prepareAgain, {
        changeId,
        reason,
        adjust: { ...typed, days: number(typed.days), quantity: number(typed.quantity) },
      });
    else if (confirmable) run(actions.confirm, { changeId, reason, answer });
  }

  return (
    <form method="post" onSubmit={submit} noValidate className="flex flex-wrap items-end gap-2 bg-sunken px-3.5 py-3">
      {shown.quantity && <Field label="Quantity" type="number" min={1} className="w-20" {...bind("quantity")} />}
      {shown.amount && <Field label="Amount" className="w-32" {...bind("amount")} />}
      {shown.from && <Field label="First day" type="date" className="w-36" {...bind("from")} />}
      {shown.days && <Field label="Days" type="number" min={1} className="w-18" {...bind("days")} />}
      {shown.until && <Field label="Last day" type="date" className="w-36" {...bind("until")} />}
      {shown.when && !shown.from && (
        <SelectField label="When" {...bind("when")}>
          <option value="term-end">At the end of the term</option>
          <option value="now">Now</option>
        </SelectField>
      )}
      {isAsked && (
        <Field
          label="Your answer"
          required
          maxLength={BOUNDS.reasonCharacters}
          className="basis-full"
          value={answer}
          onChange={(event) => setAnswer(event.target.value)}
        />
      )}
      {confirmable ? (
        <Field
          label="Reason"
          placeholder="Why is this being done?"
          required
          maxLength={BOUNDS.reasonCharacters}
          className="min-w-44 flex-1"
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
      ) : (
        <p className="flex min-h-8 min-w-36 flex-1 items-center text-muted">It cannot be confirmed as it stands.</p>
      )}
      <div className="flex max-w-full gap-2">
        {(confirmable || adjusted || outOfDate) && (
          <Button
            type="submit"
            variant="primary"
            pending={pending || (waits && !outOfDate && !adjusted)}
            className={wordyButtonClass}
          >
            {adjusted ? "Update card" : outOfDate ? "Prepare again" : `Confirm ${what}`}
          </Button>
        )}
        <Button disabled={pending} onClick={() => run(actions.cancel, { changeId })}>
          Cancel
        </Button>
      </div>
      <ErrorNotice error={error} className="basis-full" />
    </form>
  );
}
