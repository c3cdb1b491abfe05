import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Time } from "@/components/ui/time";
import type { Action } from "@/components/ui/use-action";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Note } from "@/lib/records/accounts/notes";
export type ChangeNote = Action<{ noteId: string; to: "pinned" | "unpinned" | "deleted" }>;

/** With `change`, each has the buttons that its reader may use. */
export function NoteList({
  notes,
  wording,
  change,
}: {
  notes: Note[];
  wording: Wording;
  change?: ChangeNote;
}): ReactNode {
  return (
    <ul className="grid gap-2.5">
      {notes.map(({ id: noteId, text, pinned, by, at, mayDelete }) => (
        <li key={noteId} className="grid gap-0.5">
          <p className="wrap-anywhere whitespace-pre-line">
            <bdi>{text}</bdi>
          </p>
          <div className="flex flex-wrap items-center gap-1.5 text-muted text-xs">
            {pinned && <Pin size={12} role="img" aria-label="Pinned" />}
            <span className="flex-1">
              <bdi>{by}</bdi>, <Time at={at} wording={wording} />
            </span>
            {change && (mayDelete || !pinned) && (
              <ActionButton action={change} input={{ noteId, to: pinned ? "unpinned" : "pinned" }} small>
                {pinned ? "Unpin" : "Pin"}
              </ActionButton>
            )}
            {change && mayDelete && (
              <ConfirmButton label="Delete" question="For good?" action={change} input={{ noteId, to: "deleted" }} />
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
