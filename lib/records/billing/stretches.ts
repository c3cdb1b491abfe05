import { byStart, covers, endAt, hasEnded, later, type Span } from "@/lib/base/time/span";
import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import { statedEnd } from "@/lib/domain/entitlements/account-facts";
import { type Cover, coversOf, dateOf, type Grace, type Lifecycle } from "./cover";
import { addUp, type Period, type Quantities, type Rows, type TermRow } from "./statement";

/** A span in which a subscription gives the same. */
export interface Stretch extends Omit<Cover, "source">, Pick<TermRow, "source" | "seats"> {
  plan: string | null;
  addOns: Quantities;
  own?: Period["own"];
  /** The start of its latest billing period. */
  periodStart: Date | null;
}

export interface Circumstances {
  catalog: Catalog;
  grace: Grace;
  now: Date;
}

/** What a statement's periods give, in order. `own` holds the subscription's rows, which fill in what is left out. */
export function stretchesOf(periods: Period[], own: Rows, { catalog, grace, now }: Circumstances): Stretch[] {
  const present = periods.findLast(({ startedAt }) => !startedAt || new Date(startedAt) <= now) ?? periods[0];
  let stretches: Stretch[] = [];
  for (const period of periods) {
    const was = currentTerm(own.terms, period.plan, now);
    const startedAt = dateOf(period.startedAt);
    const goesOn = was && period === present && !(startedAt && hasEnded(was, startedAt));
    const times = coversOf(lifecycleOf(period, goesOn ? was : undefined, own.terms, now), grace, now);
    const isPast = period !== present && times.every((cover) => hasEnded(cover, now));
    const contents = contentsOf(period, was, isPast ? { terms: [], addOns: [] } : own, now);
    const isFree = byKey(catalog.plans, contents.plan)?.free;
    const paid = (period.contract ?? was?.source === "contract") ? "contract" : isFree ? "free" : "payment";

    // A trial lies on top of what is paid for, and anything else takes over.
    const isTrial = times.at(-1)?.source === "trial";
    stretches = [
      ...endAt(stretches, times[0]?.startsAt ?? undefined, ({ source }) => !isTrial || source === "trial"),
      ...times.map(
        (cover): Stretch => ({
          ...cover,
          ...contents,
          own: period.own ?? was?.contract ?? undefined,
          source: cover.source === "trial" ? "trial" : paid,
          periodStart: dateOf(period.periodStart),
        }),
      ),
    ];
  }
  return stretches;
}

/** The term that a period speaks of: one that covers, else the next, else the last. */
export function currentTerm(terms: TermRow[], plan: Period["plan"], now: Date): TermRow | undefined {
  const inOrder = terms.toSorted(byStart);
  const covering = inOrder.filter((term) => covers(term, now));
  return (
    covering.findLast((term) => term.plan === plan) ??
    covering.findLast(({ source }) => source === "payment" || source === "contract") ??
    covering.at(-1) ??
    inOrder.find((term) => !hasEnded(term, now)) ??
    inOrder.at(-1)
  );
}

function contentsOf(
  period: Period,
  was: TermRow | undefined,
  own: Rows,
  now: Date,
): Pick<Stretch, "plan" | "seats" | "addOns"> {
  const plan = period.plan === undefined ? (was?.plan ?? null) : period.plan;
  const held = addUp(own.addOns.filter((row) => covers(row, was ? nearest(was, now) : now)));
  const seats = own.terms.length > 0 ? (was?.seats ?? null) : null;
  return period.incomplete
    ? { plan, seats: period.seats ?? (plan === was?.plan ? seats : null), addOns: { ...held, ...period.addOns } }
    : { plan, seats: period.seats === undefined ? seats : period.seats, addOns: period.addOns ?? held };
}

/** The instant of a span that is nearest to `now`. */
function nearest(span: Span, now: Date): Date {
  if (hasEnded(span, now)) return later(span.endsAt, -1);
  return span.startsAt && span.startsAt > now ? span.startsAt : now;
}

/** The period's own lifecycle, over that of the term which it carries on. */
function lifecycleOf(period: Period, was: TermRow | undefined, own: TermRow[], now: Date): Lifecycle {
  if (!was) return { ...period, status: period.status ?? "active" };
  const iso = (instant: Date | null | undefined) => instant?.toISOString();
  const next = own.find(({ source, startsAt }) => source !== "trial" && Number(startsAt) === Number(was.endsAt));
  const paid = was.source === "trial" ? next : was;
  const last = paid ?? was;
  const end = iso(last.paidUntil ?? statedEnd(last));
  const overdueSince = last.paidUntil && last.paidUntil <= now && !last.endInferred ? last.paidUntil : null;

  const status = period.status ?? statusOf(last, overdueSince);
  const keepsTrial = was.source === "trial" && paid && !period.status;
  // A trial's end is not that of a paid term, nor the other way round.
  const keepsEnd = paid ? !(status === "trialing" && period.trialEnd) : status !== "active";
  const { periodEnd = keepsEnd ? end : null } = period;
  return {
    ...period,
    status,
    periodEnd,
    startedAt: period.startedAt === undefined && !covers(was, now) ? iso(was.startsAt) : period.startedAt,
    trialEnd: period.trialEnd === undefined && keepsTrial ? iso(was.endsAt) : period.trialEnd,
    // With no due date, the grace counts from when the subscription was first seen to be overdue.
    pastDueSince: period.pastDueSince ?? iso(overdueSince),
  };
}

function statusOf({ source, canceled, endInferred }: TermRow, overdueSince: Date | null): Lifecycle["status"] {
  if (canceled) return "canceled";
  if (endInferred) return "unpaid";
  if (overdueSince) return "past_due";
  return source === "trial" ? "trialing" : "active";
}
