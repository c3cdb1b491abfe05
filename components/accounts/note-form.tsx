"use client";

import type { ReactNode } from "react";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { Checkbox } from "@/components/ui/checkbox";
import { TextField } from "@/components/ui/field";
import { BOUNDS } from "@/lib/base/bounds";

export type AddNote = FormAction;

interface Props {
  accountId: string;
  add: AddNote;
  draft?: { text: string; pinned: boolean };
}

export function NoteForm({ accountId, add, draft }: Props): ReactNode {
  return (
    <ActionForm action={add} button="Save note" variant="secondary" done="Saved" clears={!draft} className="grid gap-2">
      <input type="hidden" name="accountId" value={accountId} />
      <TextField label="Note" name="text" rows={2} maxLength={BOUNDS.noteCharacters} defaultValue={draft?.text} />
      <Checkbox label="Pin it to cards and approvals" name="pinned" defaultChecked={draft?.pinned} />
    </ActionForm>
  );
}
