import { formatDate, formatLastDay } from "@/lib/base/time/format";
import { byStart, covers } from "@/lib/base/time/span";
import { seatsFeatureOf } from "@/lib/domain/catalog/add-ons";
import { type AccountFacts, statedEnd } from "./account-facts";
import { entitlementAt } from "./entitlements-at";
import { standingAt } from "./standing";
import { addOnPhrase, STATE_LABELS, termPhrase, valuePhrase, type Wording } from "./wording";

/** An account in one line: "Pro plan, 55 seats, Seat pack add-on × 3, until 20 January 2031; from 1 February 2031, Business plan, …". */
export function holdingsPhrase(account: AccountFacts, wording: Wording): string {
  const { now, timeZone } = wording;
  const next = account.terms.toSorted(byStart).find(({ startsAt }) => startsAt && startsAt > now)?.startsAt;
  const present = holdingsAt(account, now, wording);
  return next ? `${present}; from ${formatDate(next, timeZone)}, ${holdingsAt(account, next, wording)}` : present;
}

function holdingsAt(account: AccountFacts, at: Date, wording: Wording): string {
  const { catalog, timeZone } = wording;
  const { covering, state } = standingAt(account, catalog, at);
  const [term] = covering;
  if (!term) return STATE_LABELS[state];
  const seats = seatsFeatureOf(catalog);
  const end = statedEnd(term);
  return [
    termPhrase(term.plan, term.source, wording),
    ...(seats ? [valuePhrase(seats.key, entitlementAt(account, catalog, seats, at).value, wording)] : []),
    ...account.addOns.filter((row) => covers(row, at)).map((row) => addOnPhrase(row, wording)),
    end ? `until ${formatLastDay(end, timeZone)}` : "with no end",
  ].join(", ");
}
