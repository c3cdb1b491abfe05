import Link from "next/link";
import type { ReactNode } from "react";
import { VerdictBadge } from "@/components/changes/card-header";
import { AccountReceipts, type ClaimActions } from "@/components/credits/account-receipts";
import { PageBody } from "@/components/shell/page-header";
import { ActionButton } from "@/components/ui/action-button";
import type { FormAction } from "@/components/ui/action-form";
import { Notice } from "@/components/ui/notice";
import { OutsideLink } from "@/components/ui/outside-link";
import { SearchBox } from "@/components/ui/search-box";
import { Fact, Facts, Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import type { Action } from "@/components/ui/use-action";
import { CorrectForm } from "@/components/usage/correct-form";
import { WorkerName } from "@/components/workers/worker-badge";
import { oneLine } from "@/lib/base/text/phrases";
import type { AccountView } from "@/lib/desk/accounts/view-account";
import { formsFor } from "@/lib/domain/changes/request";
import { requestTitle } from "@/lib/domain/changes/wording";
import { standingOut } from "@/lib/domain/entitlements/unusual";
import { isCounted } from "@/lib/domain/features";
import { isTestDashboard } from "@/lib/records/stripe/dashboard";
import { AccountHeader } from "./account-header";
import { ChangeForm } from "./change-form";
import { ConcernNotice } from "./concern-notice";
import { EntitlementList } from "./entitlement-list";
import { FailedVerifications } from "./failed-verifications";
import { FeatureGroups } from "./feature-groups";
import { HoldForm, type PlaceHold } from "./hold-form";
import { MemberList } from "./member-list";
import { PastCases } from "./past-cases";
import { PlanLine } from "./standing";
import { StandingNotice } from "./standing-notice";
import { Timeline } from "./timeline";

interface Actions extends ClaimActions {
  placeHold: PlaceHold;
  correctUse: FormAction;
  releaseHold: Action<{ accountId: string }>;
}

export function AccountScreen({ view, actions }: { view: AccountView; actions: Actions }): ReactNode {
  const { account, overview, asOf, wording, pending, failedVerifications } = view;
  const onHold = overview.state === "on-hold";
  const unusual = standingOut(overview.entitlements, new Date(overview.at));
  const amounts = wording.catalog.features.filter(isCounted).map(({ key, name }) => ({ key, name }));

  return (
    <>
      <AccountHeader {...view} tab="Overview" />
      <PageBody label="Account details">
        <div className="grid w-full max-w-6xl gap-x-12 gap-y-7 p-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
          <div className="grid grid-cols-1 content-start gap-7">
            <StandingNotice overview={overview} wording={wording} />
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
            {!asOf && pending.length > 0 && <Pending {...view} />}
            {!asOf && (
              <Section title="Make a change">
                <ChangeForm accountId={account.id} forms={formsFor(view)} prepare={actions.prepare} />
              </Section>
            )}
            {!asOf && <AccountReceipts view={view} actions={actions} />}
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
              </Facts>
            </Section>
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
            {!asOf && view.mayCorrect && amounts.length > 0 && (
              <Section title="Use">
                <CorrectForm accountId={account.id} features={amounts} correct={actions.correctUse} />
              </Section>
            )}
            {!asOf && view.mayHold && (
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

function Pending({ pending, wording }: AccountView): ReactNode {
  return (
    <Section title="Pending changes">
      <ul className="grid gap-2">
        {pending.map(({ id, request, state, by, byWorker, personName, preparedAt, caseId }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-2.5">
            <VerdictBadge verdict={state} />
            <span className="flex-1 basis-48">
              {requestTitle(request, wording)}
              {personName && (
                <>
                  {" "}
                  for <bdi>{oneLine(personName, 60)}</bdi>
                </>
              )}
            </span>
            <span className="text-muted">
              {byWorker ? <WorkerName name={by} /> : `${by},`} <Time at={preparedAt} wording={wording} />
            </span>
            {caseId && (
              <Link href={`/cases/${caseId}`} prefetch={false} className="text-accent-ink underline">
                Open case
              </Link>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
