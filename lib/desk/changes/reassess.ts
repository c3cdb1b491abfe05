import { allOf } from "@/lib/base/text/phrases";
import { formatDate, formatLastDay } from "@/lib/base/time/format";
import type { Effect } from "@/lib/domain/changes/effect";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { canonical } from "@/lib/kernel/audit/record";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { type Assessment, assess } from "./assess";
import type { Authority } from "./authority";
import { type Change, proposerOf } from "./change";
import { endingPhrase, movesOf } from "./effect-wording";

/** A stored change worked out again: the same as its card showed, or else what has moved, in at least one sentence. */
export async function reassess(
  op: Op,
  change: Pick<Change, "request" | "effect" | "contactId"> & Partial<Change>,
  account: Account,
  authority: Authority,
): Promise<Assessment | { moved: string[] }> {
  if (authority.contactId !== change.contactId) return { moved: ["The case's contact has changed."] };
  const fresh = await assess(op, change.request, account, {
    ...authority,
    proposer: proposerOf(change),
    position: change.position,
  });
  if (!fresh.ok) return { moved: [fresh.message] };
  const { request, effect } = fresh.value;
  if (canonical([request, effect]) === canonical([change.request, change.effect])) return fresh.value;

  const wording = await op.wording();
  const [shown, now] = [requestPhrase(change.request, wording), requestPhrase(request, wording)];
  const moved = [...(shown === now ? [] : [`It would now be ${now}.`]), ...differences(change.effect, effect, wording)];
  return { moved: moved.length > 0 ? moved : ["The account's subscription has changed."] };
}

function differences(shown: Effect, fresh: Effect, wording: Wording): string[] {
  const [was, is] = [partsOf(shown, wording), partsOf(fresh, wording)];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((name) => was.get(name) !== is.get(name))
    .map(
      (name) => `${name}: the card said ${was.get(name) ?? "nothing"}, and it is now ${is.get(name) ?? "unaffected"}.`,
    );
}

/** Each thing that a card says of an effect, by its name. */
function partsOf(effect: Effect, wording: Wording): Map<string, string | undefined> {
  const { startsAt, ends, cutShortAt, chargeDate, paidUntil, credit } = effect;
  const date = (instant?: string) => instant && formatDate(instant, wording.timeZone);
  return new Map([
    ...movesOf(effect, wording).map(({ name, before, after }) => [name, `${before} → ${after}`] as const),
    ["Start", date(startsAt)],
    ["What it ends", ends && allOf(ends.map((ending) => endingPhrase(ending, wording)))],
    ["Scheduled end", date(cutShortAt)],
    ["Charge date", date(chargeDate)],
    ["Last day of the lower plan", paidUntil && formatLastDay(paidUntil, wording.timeZone)],
    ["Receipt", credit?.receipt?.amount],
    ["Goodwill", credit?.given && `${credit.given.before} → ${credit.given.after}`],
    ["Warning", effect.warnings?.join(" ") || undefined],
    ["What it brings", effect.brings && allOf(effect.brings)],
    ["Where it is made", effect.stripe && "Stripe"],
    ["Left on the receipt", credit?.left && `${credit.left.before} → ${credit.left.after}`],
    ["Ledger", credit && (credit.ledger === "built-in" ? "the built-in one" : "Stripe")],
  ]);
}
