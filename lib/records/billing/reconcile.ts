import { endAt, isEmpty, type Span } from "@/lib/base/time/span";
import { referenceIn } from "@/lib/domain/contracts/deal";
import { isBilled } from "@/lib/domain/entitlements/account-facts";
import { beyond, joined } from "./join-rows";
import { clashes, keptRows } from "./kept-rows";
import { takeOver, untilBilled } from "./precedence";
import { type AddOnRow, FILE, type Period, type Rows, type Statement, type TermRow } from "./statement";
import { type Circumstances, currentTerm, type Stretch, stretchesOf } from "./stretches";

/**
 * An account's rows once a statement holds. What was served stays as it was, and the statement fills the rest of the
 * past. From now on, or from its own start if that is later, it replaces what its subscription gave. Stating the same
 * again changes nothing.
 */
export function reconcile(rows: Rows, statement: Statement, circumstances: Circumstances): Rows {
  const { accountId, periods } = statement;
  const { now } = circumstances;
  if (!periods) return rows;
  const subscription = subscriptionMeant(statement.subscription, periods, rows.terms, now);
  const [own, others] = split(
    rows,
    (term) => (term.subscription ?? FILE) === subscription,
    (addOn) => addOn.subscription === subscription,
  );

  const stated = stretchesOf(periods, own, circumstances);
  const stretches = isBilled(subscription) ? stated : untilBilled(stated, others.terms, now);
  if (stated.length > 0 && stretches.length === 0) return rows;

  const from = startOf(stretches, now);
  const isNamed = statement.subscription !== FILE;
  const tellsStatus = periods.some(({ status }) => status);
  const kept = keptRows(own, stretches, { from, now, isNamed, tellsStatus });
  const served: Span[] = own.terms.length > 0 ? kept.terms : kept.addOns;
  // What other subscriptions served counts too, against a stretch with no start and among a file's nameless rows.
  const servedBesides = ({ startsAt }: Stretch) =>
    endAt(others.terms, now).filter((term) => !startsAt || !(isNamed || isBilled(term.subscription)));
  const placed = stretches.flatMap((stretch) => place(stretch, [...served, ...servedBesides(stretch)], from));
  const { remaining, superseded } = takeOver(others, subscription, placed, from, periods);

  const reference = referenceIn(subscription);
  const terms = placed.flatMap(({ plan, addOns, periodStart, own: { values = {}, shared = [] } = {}, ...term }) =>
    plan ? { ...term, accountId, subscription, plan, contract: reference ? { reference, values, shared } : null } : [],
  );
  const addOns: Omit<AddOnRow, "id">[] = [];
  for (const { startsAt, endsAt, addOns: quantities } of placed)
    for (const [addOn, quantity] of Object.entries(quantities)) {
      const wanted = { accountId, subscription, addOn, quantity, startsAt, endsAt };
      addOns.push(...beyond(wanted, [...kept.addOns, ...superseded, ...addOns]));
    }
  return {
    terms: [...remaining.terms, ...joined(kept.terms, terms, own.terms, ["plan", "source", "seats", "contract"])],
    addOns: [...remaining.addOns, ...joined(kept.addOns, addOns, own.addOns, ["addOn", "quantity"])],
  };
}

/** A file's row that names no subscription speaks of the one that the account has from a file. */
function subscriptionMeant(named: string, periods: Period[], terms: TermRow[], now: Date): string {
  if (named !== FILE) return named;
  const byHand = terms.filter(({ subscription }) => (subscription ?? FILE).split(":")[0] === FILE);
  return currentTerm(byHand, periods.at(-1)?.plan, now)?.subscription ?? FILE;
}

function split(rows: Rows, isTerm: (row: TermRow) => boolean, isAddOn: (row: AddOnRow) => boolean): [Rows, Rows] {
  const side = (is: boolean) => ({
    terms: rows.terms.filter((row) => isTerm(row) === is),
    addOns: rows.addOns.filter((row) => isAddOn(row) === is),
  });
  return [side(true), side(false)];
}

/** Now, or the later start of the subscription or of the billing period that is stated. */
function startOf(stretches: Stretch[], now: Date): Date {
  const start = Math.max(Number(stretches[0]?.startsAt ?? 0), Number(stretches[0]?.periodStart ?? 0));
  const end = Math.max(...stretches.map(({ endsAt }) => Number(endsAt ?? Infinity)));
  return new Date(Math.max(Number(now), Math.min(start, end)));
}

/** A stretch counts from its start, or from that of its billing period, unless something else was served then. */
function place(stretch: Stretch, served: Span[], from: Date): Stretch[] {
  const { startsAt, periodStart, endsAt, endInferred } = stretch;
  // Of a subscription with no dates at all, it is known only that it is over.
  if (isEmpty(stretch) && Number(startsAt) >= Number(from)) return [];
  if (served.length === 0) return [endInferred && !startsAt ? { ...stretch, startsAt: endsAt } : stretch];
  const laterStarts = [periodStart, from].filter((start) => start && Number(start) > Number(startsAt));
  for (const start of [startsAt, ...laterStarts]) {
    const candidate = { ...stretch, startsAt: start };
    if (isEmpty(candidate)) return [];
    if (Number(start) >= Number(from) || !served.some((row) => clashes(row, candidate))) return [candidate];
  }
  return [];
}
