import { History } from "lucide-react";
import type { ReactNode } from "react";
import { AccountHeader } from "@/components/accounts/account-header";
import type { PrepareFromForm } from "@/components/accounts/change-form";
import { EntitlementsInBrief } from "@/components/accounts/entitlement-list";
import { PlanLine } from "@/components/accounts/standing";
import { StandingNotice } from "@/components/accounts/standing-notice";
import { Timeline } from "@/components/accounts/timeline";
import { PageBody } from "@/components/shell/page-header";
import { ActionButton } from "@/components/ui/action-button";
import { EmptyState } from "@/components/ui/empty-state";
import { FilterSelect } from "@/components/ui/filter-select";
import { Pager } from "@/components/ui/pager";
import { Section } from "@/components/ui/section";
import { DailyChart } from "@/components/usage/daily-chart";
import { pathWith } from "@/lib/base/text/local-path";
import { formatDate } from "@/lib/base/time/format";
import type { HistoryView } from "@/lib/desk/history/read-history";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { HappeningList } from "./happening-list";

interface Props {
  view: HistoryView;
  params: { at?: string; feature?: string; page: number };
  prepare: PrepareFromForm;
}

export function HistoryScreen({ view, params, prepare }: Props): ReactNode {
  const { account, overview, asOf, happenings, names, wording } = view;
  const href = (changed: Partial<Props["params"]>) => {
    const { page, ...rest } = { ...params, ...changed };
    return pathWith(`/accounts/${account.id}/history`, { ...rest, page: page > 1 ? page : undefined });
  };
  const then = { ...wording, catalog: view.catalog };

  return (
    <>
      <AccountHeader {...view} tab="History" keeping={{ feature: params.feature }} />
      <PageBody label="History">
        <div className="grid w-full max-w-6xl gap-x-12 gap-y-7 p-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
          <div className="grid grid-cols-1 content-start gap-3 lg:sticky lg:top-5 lg:col-start-2 lg:row-start-1 lg:self-start">
            <Section title={asOf ? `On ${formatDate(asOf, wording.timeZone)}` : "Today"}>
              <StandingNotice overview={overview} wording={then} />
              <p>
                <PlanLine overview={overview} wording={then} />
              </p>
              <EntitlementsInBrief entitlements={overview.entitlements} at={overview.at} wording={then} narrow />
            </Section>
          </div>
          <div className="grid grid-cols-1 content-start gap-7">
            {overview.timeline.length > 0 && (
              <Section title="Terms and grants">
                <Timeline overview={overview} wording={wording} whole />
              </Section>
            )}
            {Object.keys(view.daily).length > 0 && (
              <div className="grid gap-x-8 gap-y-5 sm:grid-cols-2">
                {Object.entries(view.daily).map(([feature, daily]) => (
                  <Section key={feature} title={`${nameOf(view.catalog.features, feature)} by day`}>
                    <DailyChart feature={feature} daily={daily} wording={then} />
                  </Section>
                ))}
              </div>
            )}
            <section className="grid grid-cols-1 gap-3">
              <div className="flex flex-wrap items-center justify-between gap-2">
                <h2 className="font-medium text-muted text-xs">What happened</h2>
                <FilterSelect
                  label="Feature"
                  name="feature"
                  options={[
                    ["", "Every feature"],
                    ...wording.catalog.features.map(({ key, name }): [string, string] => [key, name]),
                  ]}
                />
              </div>
              {happenings.length > 0 ? (
                <HappeningList
                  happenings={happenings}
                  names={names}
                  wording={wording}
                  linkTo={(at) => href({ at })}
                  undoing={(changeId) => (
                    <ActionButton
                      action={prepare}
                      input={{ accountId: account.id, request: { kind: "undo", changeId }, reason: "" }}
                      small
                    >
                      Undo
                    </ActionButton>
                  )}
                />
              ) : (
                <EmptyState icon={History} title="Nothing has happened">
                  {params.feature
                    ? "Choose another feature, or every one."
                    : "Confirmed changes show here, and so does each start and end of a term."}
                </EmptyState>
              )}
              <Pager
                previous={params.page > 1 && href({ page: params.page - 1 })}
                next={view.more && href({ page: params.page + 1 })}
              />
            </section>
          </div>
        </div>
      </PageBody>
    </>
  );
}
