import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { AccountLink } from "@/components/accounts/account-link";
import { BlockNotice } from "@/components/accounts/account-sections";
import { attributesPhrase } from "@/components/accounts/attributes";
import { ConcernNotice } from "@/components/accounts/concern-notice";
import { EntitlementsInBrief } from "@/components/accounts/entitlement-list";
import { FailedVerifications } from "@/components/accounts/failed-verifications";
import { MemberList } from "@/components/accounts/member-list";
import { NoteList } from "@/components/accounts/note-list";
import { PastCases } from "@/components/accounts/past-cases";
import { PlanLine, StateBadge } from "@/components/accounts/standing";
import { StandingNotice } from "@/components/accounts/standing-notice";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import type { CaseView } from "@/lib/agents/conversation/view-case";
import { requestTitle } from "@/lib/domain/changes/wording";
import { AssigneeForm } from "./assignee-form";
import type { CaseActions } from "./case-actions";
import { Contact } from "./contact";

/** Those that are not pinned, and beyond these, are on the account's page. */
const NOTES_SHOWN = 5;

export function NoSubject(): ReactNode {
  return (
    <EmptyState icon={Pin} title="No subject yet">
      Choose “Make subject” on an account to keep it here. Confirming a change does it too.
    </EmptyState>
  );
}

/** The subject as it is right now, who is asking, and whose case it is. */
export function CaseDetails({ view, actions }: { view: CaseView; actions: CaseActions }): ReactNode {
  const { id, subject, assignee, colleagues, closed } = view;
  return (
    <>
      {subject ? <Subject view={view} subject={subject} actions={actions} /> : <NoSubject />}
      {view.handOvers.length > 0 && (
        <div className="p-4 pt-0">
          <Section title="Handed over with">
            <NoteList notes={view.handOvers} wording={view.wording} />
          </Section>
        </div>
      )}
      {!closed && !view.isOffered && (
        <div className="mt-auto border-t p-4">
          <AssigneeForm
            key={assignee?.id}
            caseId={id}
            assignee={assignee ?? { id: "", name: "Nobody" }}
            colleagues={colleagues}
            reassign={actions.reassign}
          />
        </div>
      )}
    </>
  );
}

function Subject({
  view,
  subject,
  actions,
}: {
  view: CaseView;
  subject: NonNullable<CaseView["subject"]>;
  actions: CaseActions;
}): ReactNode {
  const { wording } = view;
  const { id, name, externalId, domain, overview, members, total, failedVerifications, pastCases } = subject;
  return (
    <>
      <div className="flex h-12 shrink-0 items-center justify-between gap-2 border-b px-4">
        <AccountLink id={id} name={name} className="truncate font-semibold text-base hover:underline" />
        <StateBadge state={overview.state} />
      </div>
      <div className="grid grid-cols-1 gap-5 p-4">
        <div>
          <PlanLine overview={overview} wording={wording} />
          <p className="truncate text-muted text-xs">{[externalId, domain].filter(Boolean).join(" · ")}</p>
          <p className="text-muted text-xs">{attributesPhrase(subject.attributes)}</p>
        </div>
        <StandingNotice overview={overview} wording={wording} />
        <BlockNotice blocks={subject.blocks} wording={wording} />
        <ConcernNotice concerns={subject.concerns} wording={wording} />
        {failedVerifications.length > 0 && (
          <Notice tone="warn">
            <FailedVerifications failures={failedVerifications} wording={wording} />
          </Notice>
        )}
        {subject.notes.length > 0 && (
          <Section title="Notes">
            <NoteList
              notes={subject.notes.filter(({ pinned }, index) => pinned || index < NOTES_SHOWN)}
              wording={wording}
            />
          </Section>
        )}
        {subject.upcoming.length > 0 && (
          <Section title="Upcoming">
            <ul className="grid gap-1">
              {subject.upcoming.map((change) => (
                <li key={change.id}>{requestTitle(change.request, wording)}</li>
              ))}
            </ul>
          </Section>
        )}
        <Section title="Contact">
          <Contact view={view} actions={view.mayAct ? actions : undefined} />
        </Section>
        <Section title="Entitlements">
          <EntitlementsInBrief entitlements={overview.entitlements} at={overview.at} wording={wording} narrow />
        </Section>
        <Section title="People">
          <MemberList members={members} total={total} wording={wording} />
        </Section>
        <PastCases cases={pastCases} wording={wording} />
      </div>
    </>
  );
}
