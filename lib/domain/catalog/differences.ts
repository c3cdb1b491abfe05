import { valueLabel } from "@/lib/domain/entitlements/wording";
import type { Value } from "@/lib/domain/features";
import { isSameValue } from "@/lib/domain/features";
import type { Price } from "./catalog";
import { byKey, type Catalog, nameOf } from "./catalog";
import { priceLabel } from "./price";

/** Accounts that have something now, or will have: a plan, an add-on, a member in a role, a grant, or no term. */
export type Holders = { of: "plan" | "add-on" | "role" | "grant"; key: string } | { of: "no-term" } | { of: "any" };

export interface Difference {
  sentence: string;
  /** The accounts that it may bear on. Unset where it cannot bear on any. */
  holders?: Holders;
  /** It bears on such an account only if the engine finds this to differ. Unset, it bears on them all. */
  moves?: `feature ${string}` | "plan" | "overage" | "members";
}

type Bearing = Omit<Difference, "sentence">;

type Named = { key: string; name: string };

const listed = (value: string | string[]) =>
  typeof value === "string" ? value : value.toSorted().join(", ") || "none";

function shown(allowances: Record<string, Value>, key: string, { features }: Catalog): string {
  const value = allowances[key] ?? false;
  const label = valueLabel(value, byKey(features, key));
  return typeof value === "boolean" || value === "unlimited" ? label.toLowerCase() : label;
}

const priced = ({ price }: { price?: Price }) => (price ? priceLabel(price) : "none");

/** What a new version changes, a sentence for each thing. */
export function differencesBetween(before: Catalog, after: Catalog): Difference[] {
  function allowances(
    noun: string,
    holders: Holders,
    was: Record<string, Value>,
    is: Record<string, Value>,
  ): Difference[] {
    return [...new Set([...Object.keys(was), ...Object.keys(is)])]
      .filter((feature) => !isSameValue(was[feature], is[feature]))
      .map((feature) => ({
        sentence: `${noun}: ${nameOf([...after.features, ...before.features], feature)} goes from ${shown(was, feature, before)} to ${shown(is, feature, after)}.`,
        holders,
        moves: `feature ${feature}` as const,
      }));
  }
  const onPlan = (key: string): Bearing => ({ holders: { of: "plan", key } });
  const fallback = ({ plans, fallbackPlan }: Catalog) => byKey(plans, fallbackPlan);

  const differences = [
    ...compare("Feature", before.features, after.features, (noun, was, is) => [
      ...field(noun, "its kind", was.kind, is.kind, {
        holders: { of: "grant", key: is.key },
        moves: `feature ${is.key}`,
      }),
      ...field(noun, "its other names", listed(was.aliases), listed(is.aliases)),
      ...field(noun, "its operations", listed(was.operations), listed(is.operations), {
        holders: { of: "any" },
        moves: "members",
      }),
      ...field(noun, "its group", was.group ?? "none", is.group ?? "none"),
      ...field(noun, "its description", was.description ?? "none", is.description ?? "none"),
      ...field(noun, "its unit", was.unit ?? "none", is.unit ?? "none"),
      ...field(noun, "its reset", was.resets ?? "none", is.resets ?? "none"),
      ...toggle(noun, "is for each seat", was.perSeat, is.perSeat, {
        holders: { of: "any" },
        moves: `feature ${is.key}`,
      }),
      ...toggle(noun, "is retired", was.retired, is.retired),
      ...toggle(noun, "counts seats", was.countsSeats, is.countsSeats, {
        holders: { of: "any" },
        moves: `feature ${is.key}`,
      }),
    ]),
    ...compare("Plan", before.plans, after.plans, (noun, was, is) => [
      ...allowances(noun, { of: "plan", key: is.key }, was.features, is.features),
      ...field(noun, "its overage", listed(was.overage), listed(is.overage), { ...onPlan(is.key), moves: "overage" }),
      ...field(noun, "its price", priced(was), priced(is)),
      ...field(noun, "its rank", was.rank, is.rank, { ...onPlan(is.key), moves: "plan" }),
      ...toggle(noun, "is restricted", was.restricted, is.restricted, onPlan(is.key)),
      ...toggle(noun, "is free", was.free, is.free, onPlan(is.key)),
      ...toggle(noun, "is retired", was.retired, is.retired, onPlan(is.key)),
    ]),
    ...compare("Add-on", before.addOns, after.addOns, (noun, was, is) => [
      ...allowances(noun, { of: "add-on", key: is.key }, was.features, is.features),
      ...field(noun, "its plans", listed(was.plans), listed(is.plans), { holders: { of: "add-on", key: is.key } }),
      ...field(noun, "its price", priced(was), priced(is)),
      ...field(noun, "its required add-ons", listed(was.requires), listed(is.requires)),
      ...field(noun, "its excluded add-ons", listed(was.excludes), listed(is.excludes)),
      ...toggle(noun, "is retired", was.retired, is.retired),
    ]),
    ...compare("Role", before.roles, after.roles, (noun, was, is) => [
      ...field(noun, "its operations", listed(was.operations), listed(is.operations), {
        holders: { of: "role", key: is.key },
        moves: "members",
      }),
      ...field(noun, "what it may ask for", listed(was.mayRequest), listed(is.mayRequest)),
      ...toggle(noun, "owns the account", was.owns, is.owns),
    ]),
    ...field("Accounts with no term", "their plan", fallback(before)?.key ?? "none", fallback(after)?.key ?? "none", {
      holders: { of: "no-term" },
    }),
    ...allowances(
      "Accounts with no term",
      { of: "no-term" },
      fallback(before)?.features ?? {},
      fallback(after)?.features ?? {},
    ),
    ...before.features.flatMap(({ key, name }): Difference | [] =>
      byKey(after.features, key)
        ? []
        : { sentence: `Grants of ${name} stop counting.`, holders: { of: "grant", key }, moves: `feature ${key}` },
    ),
  ];
  const order = ({ features, plans, addOns, roles }: Catalog) =>
    [features, plans, addOns, roles]
      .flat()
      .map(({ key }) => key)
      .join();
  return differences.length === 0 && order(before) !== order(after)
    ? [{ sentence: "The order changes." }]
    : differences;
}

function compare<T extends Named>(
  kind: string,
  before: T[],
  after: T[],
  inside: (noun: string, was: T, is: T) => Difference[],
): Difference[] {
  const removed = before
    .filter(({ key }) => !byKey(after, key))
    .map(({ name }) => ({ sentence: `${kind} ${name} is removed.` }));
  const others = after.flatMap((is) => {
    const [noun, was] = [`${kind} ${is.name}`, byKey(before, is.key)];
    return was
      ? [...field(`${kind} ${was.name}`, "its name", was.name, is.name), ...inside(noun, was, is)]
      : { sentence: `${noun} is new.` };
  });
  return [...others, ...removed];
}

function field(noun: string, what: string, was: string | number, is: string | number, bearing?: Bearing): Difference[] {
  return was === is
    ? []
    : [
        {
          sentence: `${noun}: ${what} ${what.endsWith("s") ? "change" : "changes"} from “${was}” to “${is}”.`,
          ...bearing,
        },
      ];
}

function toggle(noun: string, what: string, was: boolean, is: boolean, bearing?: Bearing): Difference[] {
  return was === is
    ? []
    : [
        {
          sentence: `${noun} ${is ? "now" : "no longer"} ${what}.`.replace(/(now|no longer) is /, "is $1 "),
          ...bearing,
        },
      ];
}
