import { hash } from "node:crypto";
import { count, type SQL, sql } from "drizzle-orm";
import { statement } from "@/db/statement";
import { BOUNDS } from "@/lib/base/bounds";
import type { Result } from "@/lib/base/result";
import { ok } from "@/lib/base/result";
import { formatLength } from "@/lib/base/time/format";
import type { Feature } from "@/lib/domain/catalog/catalog";
import { isMetered } from "@/lib/domain/features";
import { tallyStart } from "@/lib/domain/usage/period";
import { operation } from "@/lib/kernel/operation/operation";
import { loadSubjects } from "./load-subjects";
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
    const accountOf = await loadSubjects(op, ids, needsTerms);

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
      if (!rows.has(id))
        rows.set(id, {
          id,
          account: account.id,
          feature: feature.key,
          at: Number(at),
          value: event.value,
          tally: Number(tally),
        });
    }

    const [{ accepted = 0 } = {}] = await store(op.db, {
      events: JSON.stringify([...rows.values()]),
      now: now.toISOString(),
    });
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

const NOW = sql`${sql.placeholder("now")}::timestamptz`;

/** Instants come as milliseconds, which cost both sides less than their text. */
const store = statement("count-events", (db) => {
  const step = (name: string, query: SQL) => db.$with(name, {}).as(query);
  const given = step(
    "given",
    sql`select * from json_to_recordset(${sql.placeholder("events")}::text::json)
      as given(id uuid, account uuid, feature text, at float8, value numeric, tally float8)`,
  );
  const fresh = step(
    "fresh",
    sql`insert into usage_events (id, account_id, feature, at, value, received_at)
      select id, account, feature, to_timestamp(at / 1000), value, ${NOW} from given order by id
      on conflict do nothing returning id`,
  );
  const added = step(
    "added",
    sql`insert into usage_tallies (account_id, feature, is_level, starts_at, used, reported_at, is_total, unchecked_since)
      select account, feature, false, to_timestamp(tally / 1000), sum(value), ${NOW}, false, ${NOW}
      from given join fresh using (id) group by account, feature, tally order by account, feature, tally
      ${ADD_TO_TALLY}`,
  );
  return db.with(given, fresh, added).select({ accepted: count() }).from(sql`fresh`);
});
