import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { cardFormClass } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import type { Action } from "@/components/ui/use-action";
import { BOUNDS } from "@/lib/base/bounds";
import { count } from "@/lib/base/text/phrases";
import type { BulkView } from "@/lib/desk/bulk/view-bulk";

export interface BulkActions {
  confirm: FormAction;
  decide: FormAction;
  move: Action<{ bulkId: string; move: "cancel" | "stop" | "resume" }>;
  undo: Action<{ bulkId: string }>;
  takeOut: Action<{ bulkId: string; accountIds: string[]; out: boolean }>;
}

const formClass = "flex min-w-0 flex-1 basis-80 flex-wrap items-end gap-2";

/** What the reader can do with a bulk change as it stands. */
export function BulkControls({ view, actions }: { view: BulkView; actions: BulkActions }): ReactNode {
  const { bulk, totals, isAuthor, mayDecide, refusal, undoId } = view;
  const { id: bulkId, state } = bulk;
  const move = (label: string, name: "cancel" | "stop" | "resume") => (
    <ActionButton key={name} action={actions.move} input={{ bulkId, move: name }}>
      {label}
    </ActionButton>
  );
  const hidden = <input type="hidden" name="bulkId" value={bulkId} />;
  const isOver = state === "done" || state === "stopped";
  const controls = [
    state === "prepared" && !refusal && (totals.accounts > 0 || bulk.endsAt) && (
      <ActionForm
        key="confirm"
        action={actions.confirm}
        button={bulk.endsAt ? "Send for approval" : `Send ${count(totals.accounts, "account")} for approval`}
        className={formClass}
      >
        {hidden}
        <input type="hidden" name="version" value={bulk.version} />
        <Field
          label="Reference"
          name="reference"
          defaultValue={bulk.reference}
          placeholder="INC-1042"
          maxLength={60}
          className="w-36 max-sm:w-full"
        />
        <Field
          label="Reason"
          name="reason"
          defaultValue={bulk.reason}
          maxLength={BOUNDS.reasonCharacters}
          className="flex-1 basis-48"
        />
      </ActionForm>
    ),
    state === "awaiting-approval" && mayDecide && (
      <ActionForm key="deny" action={actions.decide} button="Deny" variant="secondary" className={formClass}>
        {hidden}
        <Field
          label="Reason, if you deny it"
          name="denial"
          maxLength={BOUNDS.reasonCharacters}
          className="flex-1 basis-48"
        />
      </ActionForm>
    ),
    state === "awaiting-approval" && mayDecide && (
      <ActionButton key="approve" action={actions.decide} input={{ bulkId }} variant="primary">
        {bulk.endsAt ? "Approve the promotion" : `Approve for ${count(totals.accounts, "account")}`}
      </ActionButton>
    ),
    isAuthor && ["preparing", "prepared", "awaiting-approval"].includes(state) && move("Cancel", "cancel"),
    state === "running" && move("Stop", "stop"),
    state === "stopped" && move("Resume", "resume"),
    undoId && (
      <ButtonLink key="undone" href={`/bulk/${undoId}`}>
        Go to its undo
      </ButtonLink>
    ),
    isOver && !undoId && !bulk.undoes && totals.rows.applied > 0 && (
      <ActionButton key="undo" action={actions.undo} input={{ bulkId }}>
        {state === "stopped" ? "End it and undo all…" : "Undo all…"}
      </ActionButton>
    ),
  ].filter(Boolean);
  return controls.length > 0 && <div className={cardFormClass}>{controls}</div>;
}
