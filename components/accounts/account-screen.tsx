import type { ReactNode } from "react";
import { AccountReceipts, type ClaimActions } from "@/components/credits/account-receipts";
import { PageBody } from "@/components/shell/page-header";
import { ActionButton } from "@/components/ui/action-button";
import type { FormAction } from "@/components/ui/action-form";
import { Notice } from "@/components/ui/notice";
import { OutsideLink } from "@/components/ui/outside-link";
import { SearchBox } from "@/components/ui/search-box";
import { Fact, Facts, Section } from "@/components/ui/section";
import type { Action } from "@/components/ui/use-action";
import { CorrectForm } from "@/components/usage/correct-form";
import { formatDate } from "@/lib/base/time/format";
import type { AccountView } from "@/lib/desk/accounts/view-account";
import { formsFor } from "@/lib/domain/changes/request";
import { termChoices } from "@/lib/domain/contracts/read-terms";
import { standingOut } from "@/lib/domain/entitlements/unusual";
import { isCounted } from "@/lib/domain/features";
import { isTestDashboard } from "@/lib/records/stripe/dashboard";
import { AccountHeader } from "./account-header";
import { AccountLink } from "./account-link";
import { BlockNotice, Changes, Contracts, Relatives } from "./account-sections";
import { AttributeFacts, AttributeForm } from "./attributes";
import { ChangeForm } from "./change-form";
import { ConcernNotice } from "./concern-notice";
import { EntitlementList } from "./entitlement-list";
import { FailedVerifications } from "./failed-verifications";
import { FeatureGroups } from "./feature-groups";
import { HoldForm, type PlaceHold } from "./hold-form";
import { MemberList } from "./member-list";
import { type AddNote, NoteForm } from "./note-form";
import { type ChangeNote, NoteList } from "./note-list";
import { PastCases } from "./past-cases";
import { PlanLine } from "./standing";
import { StandingNotice } from "./standing-notice";
import { Timeline } from "./timeline";

interface Actions extends ClaimActions {
  placeHold: PlaceHold;
  correctUse: FormAction;
  setAttributes: FormAction;
  addNote: AddNote;
  changeNote: ChangeNote;
  callOff: Action<{ changeId: string }>;
  releaseHold: Action<{ accountId: string }>;
}

export function AccountScreen({ view, actions }: { view: AccountView; actions: Actions }): ReactNode {
  const { account, overview, asOf, wording, pending, failedVerifications } = view;
  const isLive = !asOf && !view.mergedAt;
  const changes = (isUpcoming: boolean) =>
    asOf ? [] : pending.filter(({ state }) => (state === "upcoming") === isUpcoming);
  const onHold = overview.state === "on-hold";
  const unusual = standingOut(overview.entitlements, new Date(overview.at));
  const amounts = wording.catalog.features.filter(isCounted).map(({ key, name }) => ({ key, name }));

  return (
    <>
      <AccountHeader {...view} tab="Overview" />
      <PageBody label="Account details">
        <div className="grid w-full max-w-6xl gap-x-12 gap-y-7 p-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
          <div className="grid grid-cols-1 content-start gap-7">
            {view.mergedAt ? (
              <Notice tone="warn">
                This duplicate was merged{" "}
                {view.into && (
                  <>
                    into <AccountLink {...view.into} />
                  </>
                )}{" "}
                on {formatDate(view.mergedAt, wording.timeZone)}. Its history until then stays here.
              </Notice>
            ) : (
              <StandingNotice overview={overview} wording={wording} />
            )}
            <BlockNotice {...view} />
            <ConcernNotice concerns={view.concerns} wording={wording} />
            {failedVerifications.length > 0 && (
              <Notice tone="warn">
                <FailedVerifications failures={failedVerifications} wording={wording} />
              </Notice>
            )}
            <Section title="Plan">
              <p className="text-base">
                <PlanLine overview={overview} wording={wording} />
              </p>
            </Section>
            <Contracts {...view} />
            <Changes title="Upcoming" changes={changes(true)} wording={wording} callOff={actions.callOff} />
            {unusual.length > 0 && (
              <Section title="Worth knowing">
                <EntitlementList entitlements={unusual} at={overview.at} wording={wording} />
              </Section>
            )}
            <Section title="Entitlements">
              <FeatureGroups entitlements={overview.entitlements} at={overview.at} wording={wording} />
            </Section>
            {overview.timeline.length > 0 && (
              <Section title="Timeline">
                <Timeline overview={overview} wording={wording} />
              </Section>
            )}
            <Changes title="Pending changes" changes={changes(false)} wording={wording} callOff={actions.callOff} />
            {isLive && (
              <Section title="Make a change">
                <ChangeForm
                  about={{ accountId: account.id }}
                  forms={formsFor(view)}
                  choices={termChoices(wording.catalog)}
                  prepare={actions.prepare}
                />
              </Section>
            )}
            {isLive && <AccountReceipts view={view} actions={actions} />}
            <PastCases cases={view.pastCases} wording={wording} />
          </div>
          <div className="grid grid-cols-1 content-start gap-7">
            <Section title="Details">
              <Facts>
                <Fact term="Id">{account.externalId}</Fact>
                {account.domain && <Fact term="Domain">{account.domain}</Fact>}
                {account.billingUrl && (
                  <Fact term="Billing">
                    <OutsideLink to={account.billingUrl}>
                      {isTestDashboard(account.billingUrl)
                        ? "Managed in Stripe's test mode"
                        : "Managed in the billing system"}
                    </OutsideLink>
                  </Fact>
                )}
                {onHold && view.holdReason && <Fact term="Held for">{view.holdReason}</Fact>}
                <AttributeFacts attributes={view.attributes} />
                <Relatives {...view} />
              </Facts>
              {isLive && view.staff && view.attributes.length > 0 && (
                <AttributeForm
                  accountId={account.id}
                  attributes={view.attributes}
                  staff={view.staff}
                  save={actions.setAttributes}
                />
              )}
            </Section>
            {isLive && (
              <Section title="Notes">
                <NoteList notes={view.notes} wording={wording} change={actions.changeNote} />
                <details>
                  <summary className="mb-2 w-fit text-muted hover:text-ink">Add a note</summary>
                  <NoteForm accountId={account.id} add={actions.addNote} />
                </details>
              </Section>
            )}
            <Section title="People">
              {(view.query !== "" || view.total > view.members.length) && (
                <SearchBox label="Find a person" placeholder="A name or an email" />
              )}
              {view.query && view.total === 0 ? (
                <p className="text-muted">Nobody here has that whole name or email.</p>
              ) : (
                <MemberList members={view.members} total={view.total} wording={wording} />
              )}
            </Section>
            {isLive && view.mayCorrect && amounts.length > 0 && (
              <Section title="Use">
                <CorrectForm accountId={account.id} features={amounts} correct={actions.correctUse} />
              </Section>
            )}
            {isLive && view.mayHold && (
              <Section title="Hold">
                {onHold ? (
                  <ActionButton action={actions.releaseHold} input={{ accountId: account.id }} className="w-fit">
                    Release hold
                  </ActionButton>
                ) : (
                  <HoldForm accountId={account.id} place={actions.placeHold} />
                )}
              </Section>
            )}
          </div>
        </div>
      </PageBody>
    </>
  );
}
