import { byStart, covers, hasEnded, type Span } from "@/lib/base/time/span";
import { keptAt } from "@/lib/domain/catalog/plan-versions";
import {
  type AccountFacts,
  type AddOn,
  type Grant,
  grantSpan,
  isTemporary,
  type KeptPlan,
  type Term,
} from "@/lib/domain/entitlements/account-facts";
import type { Value } from "@/lib/domain/features";

/**
 * All that the engine reads of an account at one instant, with no dates, no ids and nothing of the catalog. Most accounts
 * share their shape with many others, so a question about all of them asks the engine once for each shape.
 */
export interface Shape {
  /** `ended` ranks the terms that are over: 1 ended last. */
  terms: (Pick<Term, "plan" | "source" | "seats"> & {
    values?: Record<string, Value>;
    canceled?: boolean;
    ended?: number;
  })[];
  kept: Pick<KeptPlan, "plan" | "version">[];
  addOns: Pick<AddOn, "addOn" | "quantity">[];
  grants: Pick<Grant, "feature" | "quantity" | "value" | "paid">[];
  blocks: string[];
  onHold: boolean;
}

export function shapeAt(account: AccountFacts, at: Date): Shape {
  const running = <Row extends Span>(rows: Row[]) => rows.filter((row) => covers(row, at));
  const covering = running(account.terms);
  return {
    terms:
      covering.length > 0
        ? covering.map(({ plan, source, seats, contract }) => ({ plan, source, seats, values: contract?.values }))
        : lastTerms(account, at),
    kept: [...new Set(covering.map(({ plan }) => plan))].flatMap((plan) => {
      const kept = keptAt(account, plan, at);
      return kept ? { plan, version: kept.version } : [];
    }),
    addOns: running(account.addOns)
      .sort(byStart)
      .map(({ addOn, quantity }) => ({ addOn, quantity })),
    grants: running(account.grants.map((grant) => ({ ...grant, ...grantSpan(grant) })))
      .sort(byStart)
      .map(({ feature, quantity, value, paid }) => ({ feature, quantity, value, paid })),
    blocks: running(account.blocks).map(({ feature }) => feature),
    onHold: running(account.holds).length > 0,
  };
}

/** Those that ended last of all, and last among the customer's own. */
function lastTerms({ terms }: AccountFacts, at: Date): Shape["terms"] {
  const ended = terms.filter((term) => hasEnded(term, at));
  const lastEnd = (some: Term[]) => Math.max(...some.map(({ endsAt }) => Number(endsAt)));
  const ends = [lastEnd(ended), lastEnd(ended.filter((term) => !isTemporary(term)))];
  return ended
    .map(({ plan, source, canceled, endsAt }) => ({
      plan,
      source,
      seats: null,
      canceled,
      ended: ends.indexOf(Number(endsAt)) + 1,
    }))
    .filter((term) => term.ended > 0);
}

/** The instant at which `accountWith` has its shape. */
export const SHAPE_TIME = new Date(10);

const [ALWAYS, BEFORE, AFTER] = [{ id: "", startsAt: null, endsAt: null }, new Date(0), new Date(20)];

/** An account of which the engine says, at `SHAPE_TIME`, what it says of every account with that shape. */
export function accountWith({ terms, kept, addOns, grants, blocks, onHold }: Shape): AccountFacts {
  return {
    terms: terms.map(({ values, ended, canceled = false, ...term }) => ({
      ...ALWAYS,
      ...term,
      canceled,
      givenHere: false,
      contract: values && { reference: "", values, shared: [] },
      endsAt: ended ? new Date(Number(SHAPE_TIME) - ended) : null,
    })),
    keptPlans: kept.map((row) => ({ ...ALWAYS, ...row, startsAt: BEFORE })),
    addOns: addOns.map((row) => ({ ...ALWAYS, ...row })),
    grants: grants.map((row) => ({ id: "", ...row, startsAt: BEFORE, endsAt: AFTER, revokedAt: null })),
    blocks: blocks.map((feature) => ({ ...ALWAYS, feature })),
    holds: onHold ? [ALWAYS] : [],
    parentId: null,
    memberships: [],
    reportedSeats: null,
    schedule: null,
  };
}
