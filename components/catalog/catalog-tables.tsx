import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { FilterBox } from "@/components/ui/filter-box";
import { PRICE_INTERVALS, RESETS } from "@/lib/domain/catalog/catalog";
import { isFound } from "@/lib/domain/catalog/groups";
import type { Value } from "@/lib/domain/features";
import { FEATURE_KIND_NAMES, FEATURE_KINDS } from "@/lib/domain/features";
import type { FeatureKind } from "@/lib/domain/features/feature-kind";
import { AllowanceTable } from "./allowance-table";
import type { Control, Editing } from "./cell-grid";
import { kindOfItem } from "./draft";
import { type ItemColumn, ItemTable } from "./item-table";

const KINDS_IN_WORDS = Object.values(FEATURE_KINDS)
  .map(({ about }) => about)
  .join(" ");

const column = (heading: string, field: string, control: ItemColumn["control"], placeholder?: string): ItemColumn => ({
  heading,
  field,
  control,
  placeholder,
});

const ofKind = (heading: string, field: FeatureKind<Value>["fields"][number], control: Control, placeholder?: string) =>
  column(heading, field, (item) => (kindOfItem(item).fields.includes(field) ? control : "none"), placeholder);

const RETIRED = column("Retired", "retired", "check");

const PRICE = [
  column("Price", "price amount", "short"),
  column("Currency", "price currency", "short"),
  column("Every", "price every", PRICE_INTERVALS),
  column("Per seat", "price perSeat", "check"),
];

const FEATURE_COLUMNS = [
  column("Kind", "kind", FEATURE_KIND_NAMES),
  column("Group", "group", "short"),
  ofKind("Unit", "unit", "short"),
  ofKind("Resets", "resets", RESETS, "month"),
  ofKind("Per seat", "perSeat", "check"),
  ofKind("Counts seats", "countsSeats", "check"),
  column("Other names", "aliases", "text"),
  column("Operations", "operations", "text"),
  column("Description", "description", "text"),
  RETIRED,
];

const PLAN_COLUMNS = [
  column("Rank", "rank", "short"),
  ...PRICE,
  column("Overage", "overage", "text", "none"),
  column("Free", "free", "check"),
  column("Restricted", "restricted", "check"),
  RETIRED,
];

const ROLE_COLUMNS = [
  column("Operations", "operations", "text", "none"),
  column("May ask for", "mayRequest", "text", "nothing"),
  column("Owns the account", "owns", "check"),
];

/** `typed` narrows both tables of features. */
export function CatalogTables({
  typed,
  onType,
  ...editing
}: Editing & { typed: string; onType(text: string): void }): ReactNode {
  const { draft, onChange } = editing;
  const features = draft.features.filter(
    ({ cells, isNew }) => isNew || isFound(typed, [cells.name, cells.key, cells.group, cells.aliases]),
  );
  const withPlans = draft.plans.map(({ id, cells }) => column(`With ${cells.name}`, id, "check"));

  return (
    <>
      <AllowanceTable
        {...editing}
        features={features}
        search={<FilterBox label="Find a feature" value={typed} onChange={onType} />}
      />
      <ItemTable
        {...editing}
        list="features"
        title="Features"
        about={`${KINDS_IN_WORDS} Other names help the assistant. Operations are what a member's role must allow.`}
        noun="feature"
        shown={features}
        columns={FEATURE_COLUMNS}
      />
      <ItemTable
        {...editing}
        list="plans"
        title="Plans"
        about="Overage names the amounts that an account may go beyond. Only level 2 sees accounts on a restricted plan. What is retired stays valid for those who have it."
        noun="plan"
        columns={PLAN_COLUMNS}
      >
        {draft.plans.length > 0 && (
          <SelectField
            label="An account with no term gets"
            className="w-52"
            value={draft.fallback}
            onChange={(event) => onChange({ ...draft, fallback: event.target.value })}
          >
            <option value="">Nothing</option>
            {draft.plans.map(({ id, cells }) => (
              <option key={id} value={id}>
                {cells.name}
              </option>
            ))}
          </SelectField>
        )}
      </ItemTable>
      <ItemTable
        {...editing}
        list="addOns"
        title="Add-ons"
        about="These are sold on top of some plans. One can require or exclude others."
        noun="add-on"
        columns={[
          ...withPlans,
          column("Requires", "requires", "text"),
          column("Excludes", "excludes", "text"),
          ...PRICE,
          RETIRED,
        ]}
      />
      <ItemTable
        {...editing}
        list="roles"
        title="Customer roles"
        about="What a customer's people may do, and what they may ask support for: all, or any of grants, plan-changes, cancellations, roles and credits."
        noun="role"
        columns={ROLE_COLUMNS}
      />
    </>
  );
}
