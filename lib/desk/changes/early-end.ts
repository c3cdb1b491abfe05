import { endOfDay, startOfDay } from "@/lib/base/time/calendar";
import { covers, DAY, later } from "@/lib/base/time/span";
import { byKey } from "@/lib/domain/catalog/catalog";
import { endOfLine, grantSpan, type Term } from "@/lib/domain/entitlements/account-facts";
import { goesWith } from "@/lib/domain/entitlements/end-subscription";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Account } from "@/lib/records/accounts/load-account";
import type { Change } from "./change";

/** Where what a change gives stops before its own end, going by the account's rows as they are now. */
export interface EarlyEnd {
  at: Date;
  /** The term that it cannot outlast, unless another follows. With none, another change ends it. */
  term?: Pick<Term, "plan" | "source" | "canceled">;
}

type Timed = Pick<Change, "request" | "effect" | "appliedAt">;

/** The end that a change with a length asks for. One that is not applied yet is counted from now. */
export function ownEnd(
  { request: { days, until, from }, effect, appliedAt }: Timed,
  wording: Wording,
): Date | undefined {
  if (days === undefined && !until) return undefined;
  if (effect.end) return new Date(effect.end.after);
  if (until) return endOfDay(until, wording.timeZone);
  return later(
    new Date(effect.startsAt ?? (from ? startOfDay(from, wording.timeZone) : (appliedAt ?? wording.now))),
    (days ?? 0) * DAY,
  );
}

/** It is no part of the stored effect, so a renewal lifts it and leaves the card as good as it was. */
export function earlyEndOf(change: Change, account: Account, wording: Wording): EarlyEnd | undefined {
  const end = ownEnd(change, wording);
  if (!end) return undefined;
  const cut = cutOf(change, account);
  const until = cut && cut < end ? cut : end;
  const term = needsTerm(change, wording) ? lastTermBefore(until, change, account, wording.now) : undefined;
  if (term?.endsAt) return { at: term.endsAt, term: { plan: term.plan, source: term.source, canceled: term.canceled } };
  return until < end ? { at: until } : undefined;
}

/** The end of the row that it wrote, which a revocation or a schedule may have brought forward. */
function cutOf({ id, request, effect, appliedAt }: Change, { grants, terms, schedule }: Account): Date | null {
  const isOwn = (row: { id: string; changeId?: string | null; extensionId?: string | null }) =>
    row.id === request.grantId || row.changeId === id || row.extensionId === id;
  const [row] = appliedAt ? [...grants.filter(isOwn).map(grantSpan), ...terms.filter(isOwn)] : [];
  if (row) return row.endsAt;
  return schedule && effect.cutShortAt ? schedule.at : null;
}

function needsTerm({ request: { kind, feature, addOn } }: Change, { catalog }: Wording): boolean {
  if (kind === "block") return false;
  const fallback = byKey(catalog.plans, catalog.fallbackPlan ?? undefined);
  return addOn ? !goesWith({ addOn }, fallback, catalog) : feature !== undefined;
}

/** The term with which the account's cover runs out, if it does so before `end`. */
function lastTermBefore(end: Date, { appliedAt }: Change, { terms }: Account, now: Date): Term | undefined {
  const isRunning = now < end && terms.some((term) => covers(term, now));
  const lapse = endOfLine({ startsAt: null, endsAt: isRunning ? now : (appliedAt ?? now) }, terms);
  return lapse && lapse < end ? terms.find(({ endsAt }) => Number(endsAt) === Number(lapse)) : undefined;
}
