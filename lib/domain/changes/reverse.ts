import { covers, endAt, hasEnded, later, type Span } from "@/lib/base/time/span";
import { keptAt } from "@/lib/domain/catalog/plan-versions";
import { type AccountFacts, type Grant, grantSpan } from "@/lib/domain/entitlements/account-facts";
import { type Edits, isSameRow, LISTS } from "./edits";
import type { Subject } from "./kind";

type Row = Span & { id: string };

/** A grant ends by being revoked, and its span says what that leaves. */
const asSpan = (row: Row | Grant): Row => ("revokedAt" in row ? { ...row, ...grantSpan(row) } : row);

/**
 * An account's rows as they would be from now on had the edits never been made. The past stays as it was served, so what
 * has ended meanwhile comes back as a new row. The rows must still be as the edits left them.
 */
export function reversed({ account, now, newId }: Subject, edits: Edits, appliedAt: Date): AccountFacts {
  function reverse(rows: Row[], { before, after }: { before?: Row; after?: Row }): Row[] {
    const isLive = (row?: Row): row is Row => row !== undefined && !hasEnded(asSpan(row), now);
    const others = rows.filter(({ id }) => id !== after?.id);
    const present = rows.find(({ id }) => id === after?.id);
    if (isLive(before) && isLive(present)) return [...others, { ...present, ...before }];
    const ended = !isLive(present)
      ? rows
      : "revokedAt" in present
        ? [...others, { ...present, revokedAt: now }]
        : [...others, ...endAt([present], now)];
    if (!isLive(before)) return ended;
    return [...ended, { ...before, id: newId(), startsAt: covers(before, now) ? now : before.startsAt }];
  }

  const lists = LISTS.map((list) => [
    list,
    ((edits[list] ?? []) as { before?: Row; after?: Row }[]).reduce(reverse, account[list]),
  ]);
  const after: AccountFacts = {
    ...account,
    ...Object.fromEntries(lists),
    ...(edits.schedule && { schedule: edits.schedule.before }),
    ...(edits.parentId && { parentId: edits.parentId.before }),
  };
  // Leaving a plan gave up its earlier version too.
  const versions = [...new Set(after.terms.filter((term) => covers(term, now)).map(({ plan }) => plan))].flatMap(
    (plan) => {
      const kept = keptAt(account, plan, later(appliedAt, -1));
      return kept && !hasEnded(kept, now) && !keptAt(after, plan, now) ? [kept] : [];
    },
  );
  const again = versions.map((kept) => ({ ...kept, id: newId(), startsAt: now }));
  return { ...after, keptPlans: [...endAt(after.keptPlans, now, (kept) => versions.includes(kept)), ...again] };
}

/** The ids of the rows that are no longer as the edits left them. */
export function movedSince(account: AccountFacts, edits: Edits): string[] {
  return LISTS.flatMap((list) =>
    ((edits[list] ?? []) as { after?: Row }[]).flatMap(({ after }) =>
      after &&
      !isSameRow(
        after,
        (account[list] as Row[]).find(({ id }) => id === after.id),
      )
        ? after.id
        : [],
    ),
  );
}

export const rowsIn = (edits: Edits): Row[] =>
  LISTS.flatMap((list) =>
    ((edits[list] ?? []) as { before?: Row; after?: Row }[]).flatMap(({ before, after }) => after ?? before ?? []),
  );
