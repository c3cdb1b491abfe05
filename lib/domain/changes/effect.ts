import { hasEnded, later, type Span } from "@/lib/base/time/span";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import type { Credit } from "@/lib/domain/credits/state";
import type { GrantOutline } from "@/lib/domain/entitlements/account-facts";
import {
  type AccountFacts,
  grantSpan,
  isTemporary,
  outlineOfGrant,
  type TermSource,
} from "@/lib/domain/entitlements/account-facts";
import { projected } from "@/lib/domain/entitlements/end-subscription";
import { valuesAt } from "@/lib/domain/entitlements/entitlements-at";
import { ifRenewed } from "@/lib/domain/entitlements/renewal";
import { standingAt } from "@/lib/domain/entitlements/standing";
import type { Value } from "@/lib/domain/features";
import { isSameValue } from "@/lib/domain/features";
import type { StripeOrder } from "./stripe-order";

interface Move<T> {
  before: T;
  after: T;
}

export type Ending =
  | { kind: "term"; plan: string; source: TermSource }
  | { kind: "add-on"; addOn: string }
  | ({ kind: "grant" } & GrantOutline)
  | { kind: "schedule"; plan: string | null; at: string };

/**
 * The before and after of all that a change touches. It holds values, lengths and stored instants, never one
 * derived from now, so the same request against the same facts has an equal effect at any later time.
 */
export interface Effect {
  entitlements: (Move<Value> & { feature: string })[];
  plan?: Move<{ plan: string; source: TermSource; asOf?: string } | null>;
  /** Set when it takes effect later than it is applied. */
  startsAt?: string;
  /** What it brings to an end. */
  ends?: Ending[];
  /** A scheduled downgrade or cancellation ends it at this instant, before its time. */
  cutShortAt?: string;
  /** The end of what is extended or shortened. */
  end?: Move<string>;
  roles?: Move<string[]>;
  /** When billing charges for a trial, whatever is added to it here. */
  chargeDate?: string;
  /** The end of the lower plan's term. */
  paidUntil?: string;
  /** With amounts in words. `left` is what can still be credited on the receipt, and `given` the account's goodwill. */
  credit?: {
    receipt?: { amount: string; paidAt: string };
    left?: Move<string>;
    given?: Move<string>;
    ledger: Credit["ledger"];
    notInStripe?: string;
  };
  /** Set for a change that is made in Stripe. */
  stripe?: StripeOrder;
  /** What a merge brings along. */
  brings?: string[];
  /** What to know before saying yes, in sentences. */
  warnings?: string[];
  /** Why it cannot be undone. */
  final?: string;
}

/** The difference between two sets of an account's rows. A hold is left out of it, since it would hide everything. */
export function effectOf(
  rows: Move<AccountFacts>,
  catalog: Catalog,
  now: Date,
  { startsAt, comparedAt, comparedWith }: { startsAt?: Date; comparedAt?: Date; comparedWith?: Date },
): Effect {
  const at = comparedAt ?? startsAt ?? now;
  const seen = (account: AccountFacts) =>
    ifRenewed(projected({ ...account, holds: [] }, catalog), now, comparedAt ?? now).account;
  const [before, after] = [seen(rows.before), seen(rows.after)];
  // A new schedule is compared with the term's last moment, and not with the lapse that would follow it.
  const since = comparedWith ?? (after.schedule && !before.schedule ? later(at, -1) : at);

  const [had, has] = [valuesAt(before, catalog, since), valuesAt(after, catalog, at)];
  const entitlements = catalog.features
    .map(({ key }, index) => ({ feature: key, before: had[index] ?? false, after: has[index] ?? false }))
    .filter((move) => !isSameValue(move.before, move.after));

  const termAt = (account: AccountFacts, instant: Date) => {
    const [term] = standingAt(account, catalog, instant).covering;
    const asOf = term && planAt(account, catalog, term.plan, instant)?.asOf;
    return term ? { plan: term.plan, source: term.source, ...(asOf && { asOf }) } : null;
  };
  const plan = { before: termAt(before, since), after: termAt(after, at) };

  const [stored, left] = [spansOf(rows.before), spansOf(after)];
  // A term that only a schedule would have begun is none that the account has, so nothing ends it.
  const ends = [...spansOf(before, standingAt(before, catalog, since).covering[0])].flatMap(([id, span]) =>
    span.ending &&
    stored.has(id) &&
    !hasEnded(span, comparedWith ? at : since) &&
    hasEnded(left.get(id) ?? { startsAt: null, endsAt: at }, at)
      ? span.ending
      : [],
  );
  if (before.schedule && !after.schedule)
    ends.push({ kind: "schedule", plan: before.schedule.plan, at: before.schedule.at.toISOString() });

  const isCutShort = [...spansOf(rows.after)].some(
    ([id, { endsAt }]) =>
      Number(endsAt) > Number(stored.get(id)?.endsAt ?? 0) && Number(left.get(id)?.endsAt ?? 0) < Number(endsAt),
  );

  return {
    entitlements,
    plan: JSON.stringify(plan.before) === JSON.stringify(plan.after) ? undefined : plan,
    startsAt: startsAt?.toISOString(),
    ends: ends.length > 0 ? distinctInOrder(ends) : undefined,
    cutShortAt: isCutShort ? after.schedule?.at.toISOString() : undefined,
  };
}

/** By id. A free term has no `ending`, nor has the customer's own top one, for which the plan's before and after speaks. */
function spansOf(
  { terms, addOns, grants }: AccountFacts,
  top?: { id: string },
): Map<string, Span & { ending?: Ending }> {
  const spans = new Map<string, Span & { ending?: Ending }>();
  for (const term of terms) {
    const { id, plan, source } = term;
    spans.set(id, {
      ...term,
      ending: isTemporary(term) || (source !== "free" && id !== top?.id) ? { kind: "term", plan, source } : undefined,
    });
  }
  for (const { id, addOn, ...span } of addOns) spans.set(id, { ...span, ending: { kind: "add-on", addOn } });
  for (const grant of grants)
    spans.set(grant.id, { ...grantSpan(grant), ending: { kind: "grant", ...outlineOfGrant(grant) } });
  return spans;
}

/** Rows come in no fixed order, and the order must not make a change stale. */
function distinctInOrder(endings: Ending[]): Ending[] {
  return [...new Set(endings.map((ending) => JSON.stringify(ending)))].sort().map((text) => JSON.parse(text));
}
