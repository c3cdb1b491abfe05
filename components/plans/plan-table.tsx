import { Check, Minus } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { GroupRow, StickyTable } from "@/components/ui/sticky-table";
import { oneOf } from "@/lib/base/text/phrases";
import type { Holder } from "@/lib/domain/catalog/allowances";
import { allowanceOf, gives } from "@/lib/domain/catalog/allowances";
import type { Catalog, Feature, Plan } from "@/lib/domain/catalog/catalog";
import { inGroups } from "@/lib/domain/catalog/groups";
import { priceLabel } from "@/lib/domain/catalog/price";
import { ratePhrase, valueLabel } from "@/lib/domain/entitlements/wording";
import { isSameValue } from "@/lib/domain/features";

export type ComparedPlan = Pick<Plan, "key" | "name" | "price"> & Holder;

/** The features in which some of the plans differ. */
export const differingIn = (plans: ComparedPlan[], features: Feature[]): Feature[] =>
  features.filter((feature) =>
    plans.some((plan) => !isSameValue(allowanceOf(plan, feature), allowanceOf(plans[0], feature))),
  );

interface Props {
  plans: ComparedPlan[];
  features: Feature[];
  catalog: Catalog;
  className: string;
}

export function PlanTable({ plans, features, catalog, className }: Props): ReactNode {
  const headings = plans.map(({ name, price }) => (
    <div key={name} className="min-w-28">
      <span className="block font-semibold text-ink text-sm">{name}</span>
      {plans.some((plan) => plan.price) && (
        <span className="block min-h-4 font-normal">{price && priceLabel(price)}</span>
      )}
    </div>
  ));
  return (
    <StickyTable label="What plans include" headings={["Feature", ...headings]} className={className}>
      {inGroups(features, ({ group }) => group).map(([group, some]) => (
        <Fragment key={group}>
          <GroupRow group={group} columns={plans.length + 1} />
          {some.map((feature) => (
            <tr key={feature.key}>
              <th scope="row" className="w-64 min-w-36 font-normal sm:min-w-52">
                {feature.name}
                {feature.description && <span className="block text-muted text-xs">{feature.description}</span>}
              </th>
              {plans.map((plan) => (
                <td key={plan.name} className="tabular-nums">
                  <Allowance plan={plan} feature={feature} catalog={catalog} />
                </td>
              ))}
            </tr>
          ))}
        </Fragment>
      ))}
    </StickyTable>
  );
}

function Allowance({ plan, feature, catalog }: { plan: ComparedPlan; feature: Feature; catalog: Catalog }): ReactNode {
  const value = allowanceOf(plan, feature);
  if (value === true) return <Check size={14} className="text-good" role="img" aria-label="Included" />;
  if (value !== undefined) {
    const notes = [ratePhrase(feature, value), plan.overage?.includes(feature.key) && "overage allowed"].filter(
      Boolean,
    );
    return (
      <>
        {valueLabel(value, feature)}
        {notes.length > 0 && <span className="block text-muted text-xs">{notes.join(", ")}</span>}
      </>
    );
  }
  const addOns = catalog.addOns.filter(
    (addOn) => !addOn.retired && addOn.plans.includes(plan.key) && gives(addOn, feature),
  );
  if (addOns.length === 0) return <Minus size={14} className="text-muted" role="img" aria-label="Not included" />;
  return (
    <span className="text-muted" title={oneOf(addOns.map(({ name }) => name))}>
      Add-on
    </span>
  );
}
