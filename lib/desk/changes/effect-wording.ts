import { capitalize } from "@/lib/base/text/phrases";
import { startOfDay } from "@/lib/base/time/calendar";
import { formatDate, formatExact, formatLastDay } from "@/lib/base/time/format";
import { compareValues } from "@/lib/domain/catalog/allowances";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import type { Effect, Ending } from "@/lib/domain/changes/effect";
import { declarationOf } from "@/lib/domain/changes/request";
import { lengthPhrase } from "@/lib/domain/changes/shared/length";
import { isTemporary } from "@/lib/domain/entitlements/account-facts";
import {
  addOnPhrase,
  grantPhrase,
  heldPhrase,
  roleNames,
  schedulePhrase,
  termPhrase,
  valueLabel,
  type Wording,
} from "@/lib/domain/entitlements/wording";
import { isCounted } from "@/lib/domain/features";
import type { Change } from "./change";
import { type EarlyEnd, ownEnd } from "./early-end";

/** A long list shows only its start, so seats come first, then losses before gains, and amounts before flags. */
export function movesOf(
  { plan, roles, end, entitlements }: Effect,
  wording: Wording,
): { name: string; before: string; after: string }[] {
  const move = <T>(name: string, values: { before: T; after: T } | undefined, label: (value: T) => string) =>
    values ? [{ name, before: label(values.before), after: label(values.after) }] : [];
  const weightOf = ({ feature: key, before, after }: Effect["entitlements"][number]) => {
    const feature = byKey(wording.catalog.features, key);
    const isLoss = feature !== undefined && compareValues(wording.catalog, feature, after, before) < 0;
    return feature?.countsSeats ? 4 : 2 * Number(isLoss) + Number(isCounted(feature));
  };
  return [
    ...move("Plan", plan, (term) => (term ? heldPhrase(term, wording) : "None")),
    ...move("Role", roles, (keys) => roleNames(keys, wording).join(", ") || "None"),
    ...move("Last day", end, (instant) => formatLastDay(instant, wording.timeZone)),
    ...entitlements
      .toSorted((a, b) => weightOf(b) - weightOf(a))
      .flatMap((values) =>
        move(nameOf(wording.catalog.features, values.feature), values, (value) =>
          valueLabel(value, byKey(wording.catalog.features, values.feature)),
        ),
      ),
  ];
}

export function endingPhrase(ending: Ending, wording: Wording): string {
  switch (ending.kind) {
    case "term":
      return `the ${termPhrase(ending.plan, ending.source, wording)}`;
    case "add-on":
      return `the ${addOnPhrase(ending, wording)}`;
    case "grant":
      return `the grant of ${grantPhrase(ending, wording)}`;
    case "schedule":
      return `the ${schedulePhrase(ending.plan, wording)} that is scheduled for ${formatDate(ending.at, wording.timeZone)}`;
  }
}

/** When a change takes effect, and how long what it gives will really last. */
export function timingOf(card: Change & { earlyEnd?: EarlyEnd }, wording: Wording): string | undefined {
  const { request, effect, appliedAt, decision, earlyEnd } = card;
  const { timeZone } = wording;
  const end = ownEnd(card, wording);
  const isFixed = Boolean(effect.startsAt ?? appliedAt ?? effect.end);
  const asked =
    end && isFixed
      ? `until ${formatExact(end, wording)}`
      : lengthPhrase(request) + (request.until ? ` (${timeZone})` : "");
  const lasts = earlyEnd ? earlyEndPhrase(earlyEnd, asked, wording) : asked;

  // A new last day, or a credit, has a row of its own on the card.
  if (((end && effect.end) || effect.credit) && !request.from) return earlyEnd && capitalize(lasts);
  if (request.from && !effect.startsAt) {
    const day = `From ${formatDate(startOfDay(request.from, timeZone), timeZone)}`;
    const checked = !appliedAt && !declarationOf(request.kind).startsItself ? ". It is checked again on that day." : "";
    return `${end ? `${day}, ${lasts}` : day}${checked}`.replace("..", ".");
  }
  if (effect.startsAt)
    return end
      ? `From ${formatDate(effect.startsAt, timeZone)}, when its term ends, ${lasts}`
      : formatExact(effect.startsAt, wording);
  if (appliedAt) return end ? capitalize(lasts) : formatExact(appliedAt, wording);
  const event = decision.outcome === "needs-approval" || card.approvalDeadline ? "approval" : "confirmation";
  return end ? `From ${event}, ${lasts}` : `At once, on ${event}`;
}

/** What is known comes first, and then what depends on a renewal. */
function earlyEndPhrase({ at, term }: EarlyEnd, asked: string, wording: Wording): string {
  const until = `until ${formatExact(at, wording)}`;
  const isPast = at <= wording.now;
  if (!term) return `${until}, when ${isPast ? "it was ended early" : "a scheduled change ends it"}.`;
  const name = `the ${term.canceled ? "canceled " : ""}${termPhrase(term.plan, term.source, wording)}`;
  if (isPast) return `${until}, when ${name} ended.`;
  if (term.canceled) return `${until}, when ${name} ends.`;
  return isTemporary(term)
    ? `${until}, when ${name} ends. It runs ${asked} only if another term follows.`
    : `${until}, when the term of ${name} ends. It runs ${asked} only if that is renewed.`;
}
