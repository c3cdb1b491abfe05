import { cpSync } from "node:fs";
import pg from "pg";
import { FULL } from "@/lib/testing/full";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { commitTrapTo } from "./servers/commit-trap";
import { startStripe } from "./servers/stripe/server";
import { expect, test } from "./support/fixtures";
import { callAction, cookieFor } from "./support/http";
import { cli } from "./support/product";

/** Ten is one for each step. A longer run also waits for leases to run out by themselves. */
const KILLS = Number(process.env.KILLS ?? (FULL ? 10 : 3));

const COMMITS = {
  "the confirmation": /insert into "credits"/,
  "the lease": /update "credits" set [^\0]*"attempt"/,
  "the checkpoint": /update "credits" set "state" = \$1, "due_at" = \$2 where/,
  "the completion": /update "credits" set [^\0]*"entry"/,
};

/** Of the ten steps, a short run takes some from each stage, and ten kills take each once. */
const STRIDE = 3;

/** Each resolves when the app has reached it, and holds the app there. */
function stepsOf(stripe, trap) {
  const atTheLedger = (moment) => () =>
    new Promise((reached) => {
      stripe.onCredit = (now) => {
        if (now !== moment) return "go on";
        stripe.onCredit = () => "go on";
        reached();
        return "hang";
      };
    });
  return [
    ...Object.values(COMMITS).flatMap((statement) =>
      ["before", "after"].map((moment) => () => trap.at(statement, moment)),
    ),
    atTheLedger("before"),
    atTheLedger("after"),
  ];
}

test("killed at every step, the app pays each confirmed credit exactly once", async ({ start, database }) => {
  test.skip(!TEST_DATABASE_URL, "Stopping at a commit takes a Postgres server");
  test.setTimeout(120_000 + KILLS * 20_000);
  const [stripe, trap] = [await startStripe(new Date()), await commitTrapTo(database.DATABASE_URL)];
  const db = new pg.Client(database.DATABASE_URL);
  await db.connect();
  const rows = async (statement, ...values) => (await db.query(statement, values)).rows;
  stripe.customer("cus_soylent");

  const steps = stepsOf(stripe, trap);

  async function restart() {
    // So nothing but asking by the key stands between a restart and a second payment.
    stripe.balances.forgetKeys();
    if (KILLS <= 10) await rows("update credits set due_at = now() where due_at is not null");
    return start({ ...stripe.env, DATABASE_URL: trap.url });
  }
  let app = await start({ ...stripe.env, DATABASE_URL: trap.url });
  const alex = await cookieFor(app, "alex");
  await rows("update accounts set billing_id = 'cus_soylent' where external_id = 'AC-682'");
  await rows(`update workspace set limits = '{"messagesAMinute": 1000}'`);
  await rows(
    `with made as (
       insert into receipts (account_id, external_id, amount, currency, paid_at, version)
       select id, n, 10000, 'USD', now(), 1 from accounts, generate_series(1, $1::int) n where external_id = 'AC-682' returning *)
     insert into claims (number, account_id, receipt_id, amount, currency, opened_at)
     select 1000 + external_id::int, account_id, id, external_id::int, 'USD', now() from made`,
    KILLS,
  );

  const acknowledged = new Set();
  /** As a user would press Confirm again on a card that still asks for it. */
  async function confirmAll() {
    for (const { id: changeId } of await rows("select id from changes where state = 'prepared'")) {
      expect(acknowledged).not.toContain(changeId);
      const answer = await callAction(app, "confirmAction", [{ changeId, reason: "Outage" }], alex).catch(() => "");
      if (answer.includes('"paying"')) acknowledged.add(changeId);
    }
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const headers = { ...alex, "content-type": "application/json" };
    const body = JSON.stringify({ text: `/credit CL-${1001 + kill}` });
    expect(await (await fetch(`${app.url}/api/chat`, { method: "POST", headers, body })).text()).toContain(
      '"prepared"',
    );
    await Promise.all([steps[(kill * STRIDE) % steps.length]().then(() => app.stop("SIGKILL")), confirmAll()]);
    app = await restart();
    await confirmAll();
  }

  const states = () =>
    rows("select c.state, k.state as change, count(*)::int from credits c join changes k using (id) group by 1, 2");
  await expect
    .poll(states, { timeout: KILLS <= 10 ? 100_000 : 240_000 })
    .toEqual([{ state: "paid", change: "applied", count: KILLS }]);
  expect(stripe.balances.transactions.map(({ metadata, amount }) => [metadata.credit_key, amount]).sort()).toEqual(
    Array.from({ length: KILLS }, (_, index) => [`CREDIT-CL-${1001 + index}-V1`, -(index + 1)]),
  );
  await app.stop();
  const seen = await rows(
    "select type, count(*)::int from audit_entries where type in ('credit.review', 'credit.uncertain') group by 1",
  );
  expect(seen).toEqual([{ type: "credit.uncertain", count: expect.any(Number) }]);
  expect(await cli(["audit", "verify"], database)).toMatchObject({ code: 0 });
  console.log(`${KILLS} kills, ${seen[0].count} times uncertain, ${stripe.balances.transactions.length} payments`);
  await Promise.all([db.end(), stripe.close(), trap.close()]);
});

test("killed at every step, the app makes each change in Stripe exactly once", async ({ start, database, folder }) => {
  test.skip(!TEST_DATABASE_URL, "Stopping at a commit takes a Postgres server");
  test.setTimeout(120_000 + KILLS * 40_000);
  const [stripe, trap] = [await startStripe(new Date()), await commitTrapTo(database.DATABASE_URL)];
  const db = new pg.Client(database.DATABASE_URL);
  await db.connect();
  const rows = async (statement) => (await db.query(statement)).rows;
  const poll = (statement) => expect.poll(() => rows(statement), { timeout: 100_000 });
  stripe.prices["Build pack"] = 2500;
  stripe.customer("cus_1", { metadata: { account_id: "initech" } });
  stripe.subscription("sub_1", { customer: "cus_1", products: { Pro: 1 } });
  // So one Confirm sends it.
  cpSync("policies", folder, { recursive: true, filter: (file) => !file.includes("charge-needs") });
  const env = { ...stripe.env, DATABASE_URL: trap.url, POLICY_DIR: folder };
  const steps = stepsOf(stripe, trap);

  let app = await start(env);
  const alex = await cookieFor(app, "alex");
  await rows(`update workspace set stripe_writes = true, limits = '{"messagesAMinute": 1000}'`);
  await poll("select from terms where subscription like 'stripe:%'").toHaveLength(1);

  for (let kill = 0; kill < KILLS; kill++) {
    const body = JSON.stringify({ text: "/quantity Initech Build pack +1" });
    await (
      await fetch(`${app.url}/api/chat`, {
        method: "POST",
        headers: { ...alex, "content-type": "application/json" },
        body,
      })
    ).text();
    const waiting = "select id from changes where state = 'prepared' and quote ? 'at'";
    await poll(waiting).toHaveLength(1);
    const [{ id: changeId }] = await rows(waiting);
    const confirm = () => callAction(app, "confirmAction", [{ changeId, reason: "Ordered" }], alex).catch(() => "");
    await Promise.all([steps[(kill * STRIDE) % steps.length]().then(() => app.stop("SIGKILL")), confirm()]);
    await rows("update credits set due_at = now() where due_at is not null");
    app = await start(env);
    await confirm();
    await poll("select from changes where state = 'applied'").toHaveLength(kill + 1);
    expect(stripe.changes).toHaveLength(kill + 1);
  }

  expect(await rows("select quantity from add_ons where subscription like 'stripe:%' and ends_at > now()")).toEqual([
    { quantity: KILLS },
  ]);
  await app.stop();
  expect(await cli(["audit", "verify"], database)).toMatchObject({ code: 0 });
  await Promise.all([db.end(), stripe.close(), trap.close()]);
});
