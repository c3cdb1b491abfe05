import clsx from "clsx";
import { Table2 } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { Row, Rows } from "@/components/ui/block";
import { EmptyState } from "@/components/ui/empty-state";
import { FilterSelect } from "@/components/ui/filter-select";
import { SearchBox } from "@/components/ui/search-box";
import { Section } from "@/components/ui/section";
import { pathWith } from "@/lib/base/text/local-path";
import { allOf } from "@/lib/base/text/phrases";
import type { OfferedAddOn } from "@/lib/domain/catalog/catalog";
import { byRank, nameOf } from "@/lib/domain/catalog/catalog";
import { isFeatureFound } from "@/lib/domain/catalog/groups";
import { priceLabel } from "@/lib/domain/catalog/price";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { someOf, valuePhrase, versionPhrase } from "@/lib/domain/entitlements/wording";
import { type ComparedPlan, differingIn, PlanTable } from "./plan-table";

export interface PlansParams {
  q?: string;
  /** The ids of the columns, with commas. With none, it is every plan on offer. */
  plans?: string;
  show?: string;
}

/** Retired plans and earlier versions can be chosen too, since customers have them. */
function columnsOf(wording: Wording): (ComparedPlan & { id: string; isOffered: boolean })[] {
  const { plans, planVersions = [] } = wording.catalog;
  return plans.toSorted(byRank).flatMap((plan) => [
    ...planVersions
      .filter((earlier) => earlier.plan === plan.key)
      .map((earlier) => ({
        ...earlier,
        key: plan.key,
        id: `${plan.key}.${earlier.version}`,
        name: versionPhrase(plan.key, earlier.asOf, wording),
        isOffered: false,
      })),
    { ...plan, id: plan.key, name: plan.retired ? `${plan.name} (retired)` : plan.name, isOffered: !plan.retired },
  ]);
}

export function PlansScreen({ wording, params }: { wording: Wording; params: PlansParams }): ReactNode {
  const { catalog } = wording;
  const columns = columnsOf(wording);
  const chosen = columns.filter(({ id }) => params.plans?.split(",").includes(id));
  const plans = chosen.length > 0 ? chosen : columns.filter(({ isOffered }) => isOffered);
  const found = catalog.features.filter((feature) => !feature.retired && isFeatureFound(params.q ?? "", feature));
  const features = params.show === "differences" ? differingIn(plans, found) : found;
  const addOns = catalog.addOns.filter((addOn) => !addOn.retired && plans.some(({ key }) => addOn.plans.includes(key)));
  const toggled = (column: (typeof columns)[number]) =>
    columns.filter((one) => chosen.includes(one) !== (one === column)).map(({ id }) => id);

  return (
    <>
      <PageHeader title="Plans">
        <FilterSelect
          label="Features to show"
          name="show"
          options={[
            ["", "Every feature"],
            ["differences", "Only differences"],
          ]}
        />
        <SearchBox label="Find a feature" placeholder="Find a feature" />
      </PageHeader>
      <PageBody label="Plans">
        {columns.length === 0 ? (
          <EmptyState icon={Table2} title="There are no plans yet">
            An admin adds them in the catalog.
          </EmptyState>
        ) : (
          <div className="grid grid-cols-1 gap-4 p-5">
            <nav aria-label="Plans to compare" className="flex flex-wrap items-center gap-1.5">
              <span className="pr-1 text-muted">Compare</span>
              {columns.map((column) => (
                <Link
                  key={column.id}
                  href={pathWith("/plans", { ...params, plans: toggled(column).join() || undefined })}
                  prefetch={false}
                  aria-current={chosen.includes(column) || undefined}
                  className={clsx(
                    "flex h-7 items-center rounded-md border px-2",
                    chosen.includes(column) ? "border-accent bg-accent-soft text-accent-ink" : "hover:bg-hover",
                  )}
                >
                  {column.name}
                </Link>
              ))}
            </nav>
            {features.length > 0 ? (
              <PlanTable
                plans={plans}
                features={features}
                catalog={catalog}
                className="max-h-[72vh] rounded-lg border"
              />
            ) : (
              <p className="text-muted">No feature fits. Try other words, or show every feature.</p>
            )}
            {addOns.length > 0 && (
              <Section title="Add-ons">
                <Rows>
                  {addOns.map((addOn) => (
                    <Row key={addOn.key} title={addOn.name} about={aboutAddOn(addOn, wording)}>
                      {addOn.price && <span className="text-muted">{priceLabel(addOn.price)}</span>}
                    </Row>
                  ))}
                </Rows>
              </Section>
            )}
          </div>
        )}
      </PageBody>
    </>
  );
}

function aboutAddOn({ features, plans, requires, excludes }: OfferedAddOn, wording: Wording): string {
  const { catalog } = wording;
  const names = (keys: string[]) => keys.map((key) => nameOf(catalog.addOns, key));
  return [
    `Gives ${someOf(Object.entries(features).map(([key, value]) => valuePhrase(key, value, wording))) || "no feature"}.`,
    `Goes with ${allOf(plans.map((key) => nameOf(catalog.plans, key)))}.`,
    requires.length > 0 && `Requires ${allOf(names(requires))}.`,
    excludes.length > 0 && `Excludes ${allOf(names(excludes))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
