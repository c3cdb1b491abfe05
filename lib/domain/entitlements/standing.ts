import { covers, hasEnded } from "@/lib/base/time/span";
import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import { type AccountFacts, isTemporary, statedEnd, type Term, withRenewals } from "./account-facts";

/** Why an account has nothing at all. Instants are ISO strings, so that an answer can be stored as it is. */
export type AccountReason =
  | { code: "account.suspended"; since: string | null; until?: string }
  | {
      code: "entitlement.term-ended" | "entitlement.canceled";
      plan: string;
      source: Term["source"];
      endedAt: string | null;
    }
  | { code: "entitlement.no-subscription" };

export const STATES = ["active", "trial", "courtesy", "on-hold", "ended", "canceled", "none"] as const;

export interface Standing {
  state: (typeof STATES)[number];
  /** The highest-ranked covering plan, else the catalog's fallback plan. */
  plan: string | null;
  /** The covering terms, highest plan first. Each ends where its renewals or extensions do. */
  covering: Term[];
  /** The term that ended last, when none covers. */
  last: Term | null;
  onHold: boolean;
  restricted: boolean;
  reasons: AccountReason[];
}

export function standingAt(account: AccountFacts, catalog: Catalog, at: Date): Standing {
  const rank = (term: Term) => byKey(catalog.plans, term.plan)?.rank ?? Number.MIN_SAFE_INTEGER;
  const byStrength = (a: Term, b: Term) =>
    rank(b) - rank(a) ||
    Number(isTemporary(a)) - Number(isTemporary(b)) ||
    Number(b.source === "contract") - Number(a.source === "contract");

  const covering = account.terms
    .filter((term) => covers(term, at))
    .map((term) => withRenewals(term, account))
    .sort(byStrength);
  const ended = covering.length > 0 ? [] : account.terms.filter((term) => hasEnded(term, at));
  const lastEnd = Math.max(...ended.map((term) => term.endsAt.getTime()));
  const endedLast = ended.filter((term) => term.endsAt.getTime() === lastEnd).sort(byStrength);
  // When a courtesy term or a trial over a canceled subscription ends, the account is canceled again.
  const [lastOwn] = ended
    .filter((term) => !isTemporary(term))
    .sort((a, b) => Number(b.endsAt) - Number(a.endsAt) || byStrength(a, b));
  const last = lastOwn?.canceled ? lastOwn : endedLast[0];
  const hold = account.holds.find((span) => covers(span, at));

  const reasons: AccountReason[] = [];
  if (hold)
    reasons.push({
      code: "account.suspended",
      since: hold.startsAt?.toISOString() ?? null,
      ...(hold.endsAt && { until: hold.endsAt.toISOString() }),
    });
  if (last) {
    const code = last.canceled ? "entitlement.canceled" : "entitlement.term-ended";
    reasons.push({ code, plan: last.plan, source: last.source, endedAt: statedEnd(last)?.toISOString() ?? null });
  } else if (covering.length === 0) reasons.push({ code: "entitlement.no-subscription" });

  return {
    state: hold ? "on-hold" : stateOf(covering[0], last),
    plan: covering[0]?.plan ?? catalog.fallbackPlan ?? null,
    covering,
    last: last ?? null,
    onHold: hold !== undefined,
    restricted: [...covering, ...endedLast].some((term) => byKey(catalog.plans, term.plan)?.restricted),
    reasons,
  };
}

function stateOf(current: Term | undefined, last: Term | undefined): Standing["state"] {
  if (current) return isTemporary(current) ? current.source : "active";
  if (last) return last.canceled ? "canceled" : "ended";
  return "none";
}
