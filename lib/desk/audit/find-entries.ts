import { and, desc, eq, gte, inArray, like, lt, or, type SQL, sql } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { accounts, apiKeys, auditEntries, users, workers } from "@/db/schema";
import { isId } from "@/lib/base/is-id";
import { ok, type Result } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import { endOfDay, isDay, startOfDay } from "@/lib/base/time/calendar";
import { NOT_A_DATE } from "@/lib/base/time/not-a-date";
import { EVENT_PHRASES } from "@/lib/kernel/audit/events";
import { type Entry, filingOf } from "@/lib/kernel/audit/record";
import type { Op } from "@/lib/kernel/operation/operation";
import { badged } from "@/lib/staff/workers/names";
import { type ChangeTrail, changeTrails, ofChanges, readRecord } from "./change-trails";
import { detailOf } from "./detail";
import { type Filter, typesOf, UNKNOWN_ACTOR, UNNAMED_ACTORS } from "./filter";

/** An entry with the names that its ids stand for. Customers' people stay ids. */
export interface NamedEntry extends Entry {
  /** Its exact bytes. */
  text: string;
  by: string;
  /** What they did. */
  phrase: string;
  change?: ChangeTrail;
  /** Through MCP: the name of the token. */
  client?: string;
  account?: { name: string; externalId: string };
  detail: string;
}

export async function conditionOf(
  op: Op,
  { who, what, q = "", change, channel, from, to }: Filter,
): Promise<Result<SQL | undefined>> {
  if ([from, to].some((day) => day && (!isDay(day) || day < "1970" || day > "2999"))) return NOT_A_DATE;
  const { timeZone } = op.rules;
  const typed = q.trim();
  const named = or(
    eq(accounts.externalId, typed),
    fold(typed) ? like(accounts.foldedName, `%${fold(typed)}%`) : undefined,
  );
  const account = isId(typed) ? or(eq(accounts.id, typed), named) : named;
  return ok(
    and(
      who ? eq(auditEntries.actor, who) : undefined,
      what ? inArray(auditEntries.type, typesOf(what)) : undefined,
      typed ? await ofAccounts(op, account) : undefined,
      change ? ofChanges([change].filter(isId)) : undefined,
      channel ? eq(auditEntries.channel, channel) : undefined,
      from ? gte(auditEntries.at, startOfDay(from, timeZone)) : undefined,
      to ? lt(auditEntries.at, endOfDay(to, timeZone)) : undefined,
    ),
  );
}

const FEW_ACCOUNTS = 300;

/** The entries of a few accounts are fetched by their index. Those of many are soon met by reading the log from its end. */
async function ofAccounts(op: Op, where: SQL | undefined): Promise<SQL> {
  const found = await op.db
    .select({ id: accounts.id })
    .from(accounts)
    .where(where)
    .limit(FEW_ACCOUNTS + 1);
  const ids = found.map(({ id }) => id);
  return ids.length <= FEW_ACCOUNTS
    ? isAnyOf(auditEntries.accountId, ids)
    : sql`(select true from ${accounts} where ${accounts.id} = ${auditEntries.accountId} and ${where})`;
}

/** Everyone whom an entry can be by, under what it is filed by. */
export async function actorNames(op: Op): Promise<Map<string, string>> {
  const people = await op.db.select({ id: users.id, name: users.name }).from(users).orderBy(users.name);
  const hired = await op.db.select({ id: workers.id, name: workers.name }).from(workers).orderBy(workers.name);
  const keys = await op.db.query.apiKeys.findMany({ orderBy: apiKeys.name });
  return new Map([
    ...people.map(({ id, name }) => [id, name] as const),
    ...hired.map(({ id, name }) => [id, badged(name)] as const),
    ...keys.map(({ id, name, expiresAt }) => [id, `The ${expiresAt ? "MCP client" : "API key"} ${name}`] as const),
    ...Object.entries(UNNAMED_ACTORS),
  ]);
}

/** The newest first. One that was altered past reading is left out, for the verification to name. */
export async function findEntries(
  op: Op,
  where: SQL | undefined,
  limit: number,
  actors: Map<string, string>,
): Promise<{ entries: NamedEntry[]; next?: number }> {
  const rows = await op.db
    .select({ seq: auditEntries.seq, text: auditEntries.entry, accountId: auditEntries.accountId })
    .from(auditEntries)
    .where(where)
    .orderBy(desc(auditEntries.seq))
    .limit(limit + 1);
  const page = rows.slice(0, limit);
  const ids = page.flatMap(({ accountId }) => accountId ?? []);
  const { id, name, externalId } = accounts;
  const found = await op.db.select({ id, name, externalId }).from(accounts).where(isAnyOf(id, ids));
  const byId = new Map<unknown, NamedEntry["account"]>(found.map(({ id, ...account }) => [id, account]));
  const wording = await op.wording();
  const trails = await changeTrails(
    op,
    page.flatMap(({ text }) => readRecord(text) ?? []),
    actors,
  );

  const entries = page.flatMap(({ seq, text, accountId }): NamedEntry | [] => {
    try {
      const { prev, record } = JSON.parse(text) as Entry;
      const by = actors.get(filingOf(record).actor) ?? UNKNOWN_ACTOR;
      if (Number.isNaN(Date.parse(record.at))) return [];
      const client = record.client && actors.get(record.client);
      const change = trails.get("changeId" in record.event && record.event.changeId);
      return {
        phrase: change?.entries.find((entry) => entry.seq === seq)?.phrase ?? EVENT_PHRASES[record.event.type],
        change,
        seq,
        prev,
        record,
        text,
        by,
        client,
        account: byId.get(accountId),
        detail: detailOf(record, actors, wording),
      };
    } catch {
      return [];
    }
  });
  return { entries, next: rows.length > limit ? page.at(-1)?.seq : undefined };
}
