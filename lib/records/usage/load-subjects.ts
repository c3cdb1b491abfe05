import { sql } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { accounts, terms } from "@/db/schema";
import { statement } from "@/db/statement";
import type { Term } from "@/lib/domain/entitlements/account-facts";
import type { Op } from "@/lib/kernel/operation/op";

/** An account that events name, with as much of its rows as says where a tally starts. */
export interface EventSubject {
  id: string;
  terms: Term[];
  grants: { feature: string; endsAt: Date; revokedAt: null }[];
}

type Row = [id: string, externalId: string, ends: [feature: string, at: string][] | null];

/** It is one value, since mapping a row for each account would cost more than finding it. */
const selectSubjects = statement("event-subjects", (db) =>
  db
    .select({
      rows: sql<Row[] | null>`json_agg(json_build_array(coalesce(merged_into, id), external_id, (
        select json_agg(json_build_array(feature, least(ends_at, revoked_at)))
        from grants where account_id = coalesce(accounts.merged_into, accounts.id) and quantity is not null)))`,
    })
    .from(accounts)
    .where(sql`${accounts.externalId} = any(${sql.placeholder("ids")}::text[])`),
);

/** By their external ids. Terms matter to a billing period alone. */
export async function loadSubjects(op: Op, ids: string[], needsTerms: boolean): Promise<Map<string, EventSubject>> {
  const [found] = await selectSubjects(op.db, { ids });
  const subjects = new Map<string, EventSubject>();
  for (const [id, externalId, ends] of found?.rows ?? []) {
    const grants = (ends ?? []).map(([feature, at]) => ({ feature, endsAt: new Date(at), revokedAt: null }));
    subjects.set(externalId, { id, terms: [], grants });
  }
  if (!needsTerms) return subjects;

  const own = [...subjects.values()].map(({ id }) => id);
  const termsOf = new Map<string, Term[]>(own.map((id) => [id, []]));
  for (const term of await op.db.select().from(terms).where(isAnyOf(terms.accountId, own)))
    termsOf.get(term.accountId)?.push({ ...term, givenHere: term.changeId !== null });
  for (const subject of subjects.values()) subject.terms = termsOf.get(subject.id) ?? [];
  return subjects;
}
