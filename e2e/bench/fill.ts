import pg from "pg";

export const FIRST_WORDS = [
  "north",
  "bright",
  "stone",
  "river",
  "apex",
  "lumen",
  "harbor",
  "cedar",
  "nova",
  "iron",
  "vista",
  "delta",
  "maple",
  "orbit",
  "summit",
  "pixel",
  "coral",
  "atlas",
  "ember",
  "zenith",
];
export const LAST_WORDS = [
  "systems",
  "labs",
  "logistics",
  "health",
  "media",
  "capital",
  "foods",
  "studio",
  "energy",
  "group",
];

const arrayOf = (words: string[]) => `(array['${words.join("','")}'])`;
const idOf = (kind: string, number: string) => `md5('${kind}' || ${number})::uuid`;

/** A made-up word of four syllables, which only this account has. */
export function coinedName(number: number): string {
  const mixed = (number * 7919) % 80 ** 4;
  return [0, 1, 2, 3]
    .map((place) => Math.floor(mixed / 80 ** place) % 80)
    .map((digit) => `${"bcdfghklmnprstvz"[digit % 16]}${"aeiou"[Math.floor(digit / 16)]}`)
    .join("");
}

const COINED = [0, 1, 2, 3]
  .map((place) => `((n::bigint * 7919 % ${80 ** 4} / ${80 ** place}) % 80)::int`)
  .map((digit) => `substr('bcdfghklmnprstvz', ${digit} % 16 + 1, 1) || substr('aeiou', ${digit} / 16 + 1, 1)`)
  .join(" || ");

/** So many rows like the one that `where` finds, with some columns of their own. */
function copies(
  table: string,
  where: string,
  count: number,
  own: Record<string, string>,
): (client: pg.Client) => Promise<unknown> {
  return async (client) => {
    const { fields } = await client.query(`select * from ${table} limit 0`);
    const values = fields.map(({ name }) => own[name] ?? `t."${name}"`);
    return client.query(`
      insert into ${table} overriding system value select ${values}
      from (select * from ${table} where ${where} limit 1) t, generate_series(1, ${count}) n`);
  };
}

/**
 * Fills a demo in which one request was approved and one waits. Each account gets a person and a term, one in fifty is
 * restricted, one in twenty on a trial and one in a hundred canceled. A third have seats of 499 sizes, and a quarter report
 * use. One in ten has a closed case with an applied grant, and one in two thousand a request that waits. Each has five
 * audit entries, which are copies numbered below zero, so that the real chain goes on being sealed above them.
 */
export async function fill(url: string, accounts: number): Promise<void> {
  const name = `${arrayOf(FIRST_WORDS)}[n % 20 + 1] || ' ' || ${COINED} || ' ' || ${arrayOf(LAST_WORDS)}[n / 20 % 10 + 1]`;
  const ago = "now() - (n % 500000 + 1000) * interval '1 minute'";
  const [ofAccount, ofTenth] = [idOf("account", "n"), idOf("account", "n * 10")];
  const steps = [
    copies("accounts", "true", accounts, {
      id: ofAccount,
      external_id: "'c' || n",
      folded_external_id: "'c' || n",
      name: `initcap(${name})`,
      folded_name: name,
      domain: `${COINED} || '.example'`,
      attributes: `jsonb_build_object('revenue', n % 9973, 'support-tier', case when n % 5000 = 0 then 'Strategic' else 'Standard' end)`,
    }),
    copies("terms", "source = 'payment'", accounts, {
      id: idOf("term", "n"),
      account_id: ofAccount,
      plan: "case when n % 50 = 7 then 'enterprise' else 'pro' end",
      source: "case when n % 20 = 3 then 'trial' else 'payment' end",
      seats: "case when n % 3 = 0 then n % 499 + 1 end",
      canceled: "n % 100 = 11",
      starts_at: "now() - interval '100 days'",
      ends_at: "now() + (case when n % 100 = 11 then -5 else n % 360 + 5 end) * interval '1 day'",
    }),
    copies("usage_tallies", "feature = 'build-minutes'", accounts / 4, {
      account_id: idOf("account", "n * 4"),
      starts_at: "date_trunc('day', now())",
      used: "n % 900",
      unchecked_since: "null",
    }),
    copies("people", "true", accounts, {
      id: idOf("person", "n"),
      email_hash: "md5('email' || n)",
      name_hashes: "array[md5('first' || n % 2000), md5('last' || n % 50000)]",
    }),
    copies("memberships", "ends_at is null", accounts, {
      id: idOf("member", "n"),
      account_id: ofAccount,
      person_id: idOf("person", "n"),
    }),
    copies("cases", "true", accounts / 10, {
      id: idOf("case", "n"),
      number: "-n",
      subject_id: ofTenth,
      updated_at: ago,
      cleared_at: "now()",
      closed_at: `case when n % 200 > 0 then ${ago} end`,
      outcome: "case when n % 200 > 0 then 'resolved' end",
      summary: "t.title",
    }),
    copies("changes", "state = 'applied'", accounts / 10, {
      id: idOf("change", "n"),
      position: "-n",
      tallied: "false",
      case_id: idOf("case", "n"),
      account_id: ofTenth,
      state: "case when n % 200 > 0 then 'applied' else 'awaiting-approval' end",
      ...Object.fromEntries(
        ["decided_by", "decided_at", "applied_at"].map((column) => [
          column,
          `case when n % 200 > 0 then t.${column} end`,
        ]),
      ),
      confirmed_at: `case when n % 200 > 0 then ${ago} else now() end`,
      approval_deadline: `case when n % 200 > 0 then ${ago} else now() + interval '2 days' end`,
      record_id: idOf("record", "n"),
    }),
    copies("grants", "change_id is not null", accounts / 10, {
      id: idOf("grant", "n"),
      account_id: ofTenth,
      change_id: idOf("change", "n"),
      starts_at: `${ago} - interval '120 days'`,
      ends_at: `case when n % 100 = 1 then now() + interval '9 days' else ${ago} - interval '100 days' end`,
      feature: "case when n % 100 = 1 then 'advanced-analytics' else t.feature end",
      end_warned: "true",
      end_recorded: "true",
    }),
    copies("audit_entries", "type = 'change.prepared'", accounts * 5, {
      seq: `n - ${accounts * 5 + 1}`,
      record_id: idOf("record", "n"),
      account_id: idOf("account", `n % ${accounts} + 1`),
      at: `now() - (${accounts * 5} - n) * interval '5 seconds'`,
    }),
  ];

  const client = new pg.Client(url);
  await client.connect();
  try {
    // Building an index afterwards takes a fraction of the time.
    const { rows: indexes } = await client.query(`
      select indexname, indexdef from pg_indexes where tablename in ('audit_entries', 'accounts', 'people')
        and schemaname = 'public' and indexdef not like 'CREATE UNIQUE%'`);
    await client.query("set maintenance_work_mem = '512MB'");
    for (const { indexname } of indexes) await client.query(`drop index "${indexname}"`);
    for (const step of steps) await step(client);
    for (const { indexdef } of indexes) await client.query(indexdef);
    await client.query("vacuum analyze");
    await client.query("checkpoint");
  } finally {
    await client.end();
  }
}
