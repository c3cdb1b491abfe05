"use client";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { SelectField, TextField } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { BOUNDS } from "@/lib/base/bounds";
import type { CaseActions } from "./case-actions";

interface User {
  id: string;
  name: string;
}

export function AssigneeForm({
  caseId,
  assignee,
  colleagues,
  reassign,
}: {
  caseId: string;
  assignee: User;
  colleagues: User[];
  reassign: CaseActions["reassign"];
}): ReactNode {
  const { pending, error, run } = useAction();
  const [assigneeId, setAssigneeId] = useState(assignee.id);
  const [note, setNote] = useState("");
  return (
    <div className="flex flex-wrap items-end gap-1.5">
      <SelectField
        label="Assignee"
        className="min-w-0 flex-1"
        value={assigneeId}
        onChange={(event) => setAssigneeId(event.target.value)}
      >
        {[assignee, ...colleagues.filter(({ id }) => id !== assignee.id)].map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      {assigneeId !== assignee.id && (
        <>
          <TextField
            label="A note for them"
            rows={2}
            maxLength={BOUNDS.noteCharacters}
            className="basis-full"
            value={note}
            onChange={(event) => setNote(event.target.value)}
          />
          <Button pending={pending} onClick={() => run(reassign, { caseId, assigneeId, note })}>
            Hand over
          </Button>
        </>
      )}
      <ErrorNotice error={error} className="basis-full" />
    </div>
  );
}
