import { hash } from "node:crypto";
import { sql } from "drizzle-orm";
import { queryRows, timestamptz } from "@/db/database";
import { accounts } from "@/db/schema";
import { statement } from "@/db/statement";
import { BOUNDS } from "@/lib/base/bounds";
import type { Result } from "@/lib/base/result";
import { ok } from "@/lib/base/result";
import { formatLength } from "@/lib/base/time/format";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { isMetered } from "@/lib/domain/features";
import { tallyStart } from "@/lib/domain/usage/period";
import type { Op } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import { ADD_TO_TALLY } from "./write-tallies";

export interface UsageEvent {
  source: string;
  id: string;
  /** The account's external id. */
  subject: string;
  /** The feature's key. */
  type: string;
  value: number;
  time?: Date;
}

export interface EventFault {
  index: number;
  field: string;
  code: string;
  detail: string;
}

export interface Counted {
  accepted: number;
  duplicates: number;
  faults: EventFault[];
}

const byExternalIds = sql`${accounts.externalId} = any(${sql.placeholder("ids")}::text[])`;
const columns = { id: true, externalId: true } as const;

// Terms matter to a billing period alone, and most batches have none.
const withGrants = statement("accounts-with-grants", (db) =>
  db.query.accounts.findMany({ where: byExternalIds, columns, with: { grants: true } }),
);
const withTerms = statement("accounts-with-terms", (db) =>
  db.query.accounts.findMany({ where: byExternalIds, columns, with: { grants: true, terms: true } }),
);

/**
 * Stores the good events and adds them to their tallies, in one statement, so each counts once whatever repeats, races or
 * dies. Both tables are written in the order of their keys, so batches never deadlock. A place in the list that is left
 * empty keeps the others' indexes.
 */
export const countEvents = operation(
  { name: "usage.count-events", needs: "usage:write", kind: "read", audit: "counted" },
  async (op, events: (UsageEvent | undefined)[]): Promise<Result<Counted>> => {
    const [now, { timeZone }] = [op.now(), op.rules];
    const features = new Map((await op.catalog()).features.map((feature) => [feature.key, feature]));
    const ids = [...new Set(events.flatMap((event) => event?.subject ?? []))];
    const needsTerms = events.some((event) => features.get(event?.type ?? "")?.resets === "billing-period");
    const found = needsTerms ? await withTerms(op.db, { ids }) : await withGrants(op.db, { ids });
    const accountOf = new Map(found.map((account) => [account.externalId, { terms: [], ...account }]));

    const faults: EventFault[] = [];
    const rows = new Map<string, object>();
    let good = 0;
    for (const [index, event] of events.entries()) {
      if (!event) continue;
      const [account, feature, at] = [accountOf.get(event.subject), features.get(event.type), event.time ?? now];
      const fault = faultIn(event, account, feature, Number(now) - Number(at));
      if (fault) faults.push({ index, ...fault });
      if (fault || !account || !feature) continue;
      good += 1;
      const id = hash("sha256", JSON.stringify([event.source, event.id]), "hex").slice(0, 32);
      const tally = tallyStart(account, feature, at, timeZone);
      if (!rows.has(id)) rows.set(id, { id, account: account.id, feature: feature.key, at, value: event.value, tally });
    }

    const accepted = rows.size > 0 ? await store(op, [...rows.values()], now) : 0;
    return ok({ accepted, duplicates: good - accepted, faults });
  },
);

function faultIn(
  { type }: UsageEvent,
  account: object | undefined,
  feature: Feature | undefined,
  age: number,
): Omit<EventFault, "index"> | undefined {
  const fault = (field: string, code: string, detail: string) => ({ field, code, detail });
  if (!account) return fault("subject", "account.not-found", "is no account's external id");
  if (!feature) return fault("type", "feature.unknown", `is “${type}”, and the catalog has no such feature`);
  if (!isMetered(feature))
    return fault("type", "feature.not-metered", `is of the kind ${feature.kind}, and only a meter counts events`);
  if (age > BOUNDS.eventLateness)
    return fault("time", "event.too-late", `is more than ${formatLength(BOUNDS.eventLateness)} ago`);
  if (-age > BOUNDS.eventEarliness)
    return fault("time", "event.in-future", `is more than ${formatLength(BOUNDS.eventEarliness)} ahead`);
  return undefined;
}

/** Returns how many were new. */
async function store(op: Op, rows: object[], now: Date): Promise<number> {
  const [stored] = await queryRows<{ events: number }>(
    op.db,
    sql`
      with given as (
        select * from json_to_recordset(${JSON.stringify(rows)}::text::json)
          as given(id uuid, account uuid, feature text, at timestamptz, value numeric, tally timestamptz)
      ), fresh as (
        insert into usage_events (id, account_id, feature, at, value, received_at)
        select id, account, feature, at, value, ${timestamptz(now)} from given order by id
        on conflict do nothing returning id
      ), added as (
        insert into usage_tallies (account_id, feature, is_level, starts_at, used, reported_at, is_total, unchecked_since)
        select account, feature, false, tally, sum(value), ${timestamptz(now)}, false, ${timestamptz(now)}
        from given join fresh using (id) group by account, feature, tally order by account, feature, tally
        ${ADD_TO_TALLY}
      )
      select count(*)::int as events from fresh`,
  );
  return stored?.events ?? 0;
}
