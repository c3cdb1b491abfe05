import { covers, DAY, endAt, hasEnded, isEmpty, later } from "@/lib/base/time/span";
import { findAddOn } from "@/lib/domain/catalog/add-ons";
import { byKey, type Catalog, type Plan, type Price } from "@/lib/domain/catalog/catalog";
import {
  type AccountFacts,
  type AddOn,
  grantSpan,
  isInherited,
  isTemporary,
  ownAmong,
  type Schedule,
  type Term,
} from "./account-facts";
import { standingAt } from "./standing";

/**
 * The rows as they will be once the account's schedule has taken effect. The engine answers from these,
 * so an answer is right at that very instant, whenever the timer gets round to writing them.
 */
export function projected(account: AccountFacts, catalog: Catalog): AccountFacts {
  const { schedule } = account;
  if (!schedule) return account;
  // Cover that was given for the time after the term's end outlives that end.
  const follows = (term: Term) => term.source === "courtesy" && term.startsAt !== null && term.startsAt >= schedule.at;
  const ending = { ...account, terms: account.terms.filter((term) => !follows(term)) };
  const ended = endSubscription(ending, catalog, schedule);
  return { ...ended, terms: [...ended.terms, ...account.terms.filter(follows)] };
}

/** What a downgrade or a cancellation does to the rows. The new term, if there is one, gets the given id. */
export function endSubscription(account: AccountFacts, catalog: Catalog, schedule: Schedule): AccountFacts {
  const own = endOwn(withoutInherited(account), catalog, schedule);
  return {
    ...own,
    terms: [...own.terms, ...account.terms.filter(isInherited)],
    addOns: [...own.addOns, ...account.addOns.filter(isInherited)],
  };
}

const withoutInherited = (account: AccountFacts): AccountFacts => ({
  ...account,
  terms: account.terms.filter((term) => !isInherited(term)),
  addOns: account.addOns.filter((addOn) => !isInherited(addOn)),
});

function endOwn(account: AccountFacts, catalog: Catalog, { id, at, plan }: Schedule): AccountFacts {
  const isLive = (term: Term) => !hasEnded(term, later(at, -1));
  if (plan === null) {
    return {
      ...account,
      terms: endAt(
        account.terms.map((term) => (isLive(term) ? { ...term, canceled: true } : term)),
        at,
      ),
      addOns: endAt(account.addOns, at),
      grants: account.grants.map((grant) => (hasEnded(grantSpan(grant), at) ? grant : { ...grant, revokedAt: at })),
    };
  }

  const target = byKey(catalog.plans, plan);
  const stays = (term: Term) => term.plan === plan && !isTemporary(term) && covers(term, at);
  const terms = endAt(account.terms, at, (term) => !stays(term));
  const addOns = endAt(account.addOns, at, (addOn) => !goesWith(addOn, target, catalog));
  if (terms.some(stays)) return { ...account, terms, addOns };

  const lower: Term = {
    ...{ id, plan, startsAt: at, canceled: false, givenHere: false },
    ...(target?.free ? { source: "free", endsAt: null, seats: null } : carriedOver(account, catalog, at, target)),
  };
  // What was paid for along with the term goes on along with the lower one.
  const goesOn = (addOn: AddOn) =>
    lower.endsAt &&
    Number(addOn.endsAt) === Number(at) &&
    goesWith(addOn, target, catalog) &&
    !isEmpty(addOn) &&
    account.terms.some((term) => Number(term.endsAt) === Number(at));
  return {
    ...account,
    terms: [...terms, lower],
    addOns: addOns.map((addOn) => (goesOn(addOn) ? { ...addOn, endsAt: lower.endsAt } : addOn)),
  };
}

/** False for an add-on that the plan includes anyway, or does not allow, or whose required add-ons it does not allow. */
export function goesWith({ addOn }: Pick<AddOn, "addOn">, plan: Plan | undefined, catalog: Catalog): boolean {
  const { requires = [], features = {} } = findAddOn(catalog, addOn) ?? {};
  const isAllowed = (key: string) => plan !== undefined && Boolean(findAddOn(catalog, key)?.plans.includes(plan.key));
  const isIncluded = (feature: string) => plan?.features[feature] === true || plan?.features[feature] === "unlimited";
  return [addOn, ...requires].every(isAllowed) && !Object.keys(features).every(isIncluded);
}

const LONGEST_DAYS: Partial<Record<Price["every"], number>> = { day: 1, week: 7, month: 31, quarter: 92 };

/**
 * A lower paid plan runs for the rest of the paid term or, from that term's end, for as long again. A subscription's term
 * may span years of renewals, so it counts as one period of its price, or a year. A plan that is priced by the seat keeps the seats.
 */
function carriedOver(
  account: AccountFacts,
  catalog: Catalog,
  at: Date,
  target: Plan | undefined,
): Pick<Term, "source" | "endsAt" | "seats"> {
  const paidAt = (instant: Date) => ownAmong(standingAt(account, catalog, instant).covering);
  const paid = paidAt(later(at, -1)) ?? paidAt(at);
  const { source = "payment", startsAt = null, endsAt = null } = paid ?? {};
  const seats = target?.price?.perSeat ? (paid?.seats ?? null) : null;
  if (!endsAt || endsAt > at) return { source, seats, endsAt };
  const every = byKey(catalog.plans, paid?.plan)?.price?.every ?? "year";
  const longest = source === "payment" ? (LONGEST_DAYS[every] ?? 366) * DAY : Infinity;
  return { source, seats, endsAt: startsAt && later(at, Math.min(longest, endsAt.getTime() - startsAt.getTime())) };
}
