import type { ReactNode } from "react";
import { NoteForm } from "@/components/accounts/note-form";
import { Reference } from "@/components/chat/reference";
import { Panel, type PanelProps, PanelRow } from "@/components/panels/panel";
import { referenceName, replaceReferences } from "@/lib/domain/references";

export default function NotePanel({
  answer: { account, text, pinned },
  context: { names, actions },
}: PanelProps<"draft_note">): ReactNode {
  const accountId = names[referenceName(account) ?? ""]?.accountId;
  const draft = { text: replaceReferences(text, (name) => names[name]?.label ?? ""), pinned };
  const header = (
    <p className="font-medium">
      Note on <Reference to={account} names={names} />
    </p>
  );
  return (
    <Panel label="Note" header={header}>
      <PanelRow>
        {actions && accountId ? <NoteForm accountId={accountId} add={actions.addNote} draft={draft} /> : draft.text}
      </PanelRow>
    </Panel>
  );
}
