import { type SQL, sql } from "drizzle-orm";
import { type Database, queryRows } from "@/db/database";
import { oneLine } from "@/lib/base/text/phrases";
import type { AuditRecord, RowKind } from "../record";
import { digestOf } from "../rows";
import type { Discrepancy, Progress } from "./verification";

/** Few enough that a page is garbage before the collector moves it to the old heap. */
const PAGE = 500;
const MOST_LISTED = 100;

/** As `Date.toISOString` writes it. A time that it cannot write comes out as some other text, and so differs. */
const iso = (time: string) =>
  `case when ${time} between '0001-01-01Z' and '9999-12-31T23:59:59.999Z'
     then to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') else ${time}::text end`;
const SPAN = `account_id as "accountId", ${iso("starts_at")} as "startsAt", ${iso("ends_at")} as "endsAt"`;

/** Each kind's rows, with their ids and the fields that the log vouches for. */
const TABLES: Record<RowKind, { noun: string; query: string }> = {
  grant: {
    noun: "grant",
    query: `select id, feature, quantity, value, paid, ${SPAN}, ${iso("revoked_at")} as "revokedAt" from grants`,
  },
  term: {
    noun: "term",
    query: `select id, plan, source, seats, canceled, subscription, contract, change_id is not null as "givenHere",
              ${iso("paid_until")} as "paidUntil", ${SPAN} from terms`,
  },
  "add-on": { noun: "add-on", query: `select id, add_on as "addOn", quantity, subscription, ${SPAN} from add_ons` },
  "kept-plan": { noun: "kept version of a plan", query: `select id, plan, version, ${SPAN} from kept_plans` },
  membership: {
    noun: "membership",
    query: `select id, person_id as "personId", roles, ${SPAN} from memberships`,
  },
  hold: { noun: "hold", query: `select id, ${SPAN} from holds` },
  block: { noun: "block", query: `select id, feature, ${SPAN} from blocks` },
  schedule: {
    noun: "schedule of the account",
    query: `select account_id as id, account_id as "accountId", plan, ${iso("at")} as at from schedules`,
  },
  credit: {
    noun: "credit",
    query: `select id, account_id as "accountId", claim, key, amount, currency, ledger, customer, state, "update" from credits`,
  },
  "user-roles": {
    noun: "set of roles of the user",
    query: `select id, name, level, coalesce((
              select json_agg(json_build_object('role', role, 'endsAt', ${iso("ends_at")})) from user_roles where user_id = id
            ), '[]') as roles from users where level <> 0 or id in (select user_id from user_roles)`,
  },
};

const PROBLEMS: Record<Discrepancy["problem"], string> = {
  unrecorded: "has no record that accounts for it",
  differs: "differs from its record",
  deleted: "was deleted, with no record of that",
  overwritten: "had been added or altered with no record when the product next wrote to it",
};

export interface Comparison {
  /** In the order of the log. A record that is not sealed yet has no `seq`. */
  add(record: AuditRecord, seq: number | null): void;
  flush(): Promise<void>;
  finish(onProgress?: (progress: Progress) => void): Promise<{ first: Discrepancy[]; total: number }>;
}

type Row = { id: string; accountId?: string; name?: string };
type Paired = {
  id: string;
  row: Row | null;
  digest: string | null;
  seq: number | null;
  overwritten: { seq: number | null } | null;
};

/** What the log says of each row is collected in the database, so that memory does not grow with the tables. */
export async function openComparison(tx: Database): Promise<Comparison> {
  await tx.execute(sql`
    create temporary table vouched (position bigserial, kind text, id uuid, digest text, was text, seq float8) on commit drop`);
  let claims: unknown[][] = [];

  async function flush(): Promise<void> {
    if (claims.length === 0) return;
    const json = JSON.stringify(claims);
    claims = [];
    await tx.execute(sql`
      insert into vouched (kind, id, digest, was, seq)
      select claim->>0, (claim->>1)::uuid, claim->>2, claim->>3, (claim->>4)::float8
      from jsonb_array_elements(${json}::text::jsonb) claim`);
  }

  return {
    add({ rows = [] }, seq) {
      for (const [kind, some] of rows) for (const [id, digest, was] of some) claims.push([kind, id, digest, was, seq]);
    },
    flush,
    async finish(onProgress) {
      await flush();
      await tx.execute(sql`analyze vouched`);
      const first: Discrepancy[] = [];
      let [total, done] = [0, 0];
      for (const kind of Object.keys(TABLES) as RowKind[]) {
        for await (const page of throughCursor<Paired>(tx, pairsOf(kind))) {
          for (const pair of page) {
            const problem = problemWith(kind, pair);
            if (problem && ++total <= MOST_LISTED) first.push(await describe(tx, kind, pair, problem));
          }
          done += page.length;
          onProgress?.({ step: "rows", done });
        }
      }
      return { first, total };
    },
  };
}

/** Each row beside the last that the log says of it, and the first write that found it other than the one before had left it. */
function pairsOf(kind: RowKind): SQL {
  return sql`
    with own as (
      select *, lag(digest) over writes as earlier, lead(position) over writes is null as is_last
      from vouched where kind = ${sql.raw(`'${kind}'`)} window writes as (partition by id order by position)
    )
    select id, row, digest, seq, overwritten
    from (select id, to_json(stored) as row from (${sql.raw(TABLES[kind].query)}) stored) stored
    full join (select id, digest, seq from own where is_last) claimed using (id)
    left join (
      select id, json_build_object('seq', min(seq)) as overwritten from own where was is distinct from earlier group by id
    ) broken using (id)`;
}

async function* throughCursor<T>(tx: Database, query: SQL): AsyncGenerator<T[]> {
  await tx.execute(sql`declare pairs no scroll cursor for ${query}`);
  for (let more = true; more; ) {
    const page = await queryRows<T>(tx, sql.raw(`fetch ${PAGE} from pairs`));
    more = page.length === PAGE;
    yield page;
  }
  await tx.execute(sql`close pairs`);
}

function problemWith(kind: RowKind, { row, digest, overwritten }: Paired): Discrepancy["problem"] | undefined {
  if (overwritten) return "overwritten";
  if (!row) return digest ? "deleted" : undefined;
  if (!digest) return "unrecorded";
  return digest === digestOf(kind, row) ? undefined : "differs";
}

async function describe(
  tx: Database,
  kind: RowKind,
  { id, row, overwritten, ...last }: Paired,
  problem: Discrepancy["problem"],
): Promise<Discrepancy> {
  const [owner] = row?.accountId
    ? await queryRows<{ name: string }>(tx, sql`select name from accounts where id = ${row.accountId}`)
    : [row];
  const { seq } = overwritten ?? last;
  const whose = owner?.name ? ` (${oneLine(owner.name, 80)})` : "";
  const entry = seq === null ? "" : ` See entry ${seq}.`;
  return { kind, id, problem, seq, message: `The ${TABLES[kind].noun} ${id}${whose} ${PROBLEMS[problem]}.${entry}` };
}
