import pg from "pg";
import { cli } from "../support/product";
import { inTurns, median, rounded } from "./figures";
import { fill } from "./fill";
import { perSecond } from "./load";
import { withBareApp, withProduct } from "./stand";

const BATCH = 100;
const AT_ONCE = 8;
const ROUNDS = 6;
const ACCOUNTS = 1000;
const FEWER_EVENTS = 20_000;
const DAYS = 30;

type Headers = Record<string, string>;

function batchFor(accountOf: (index: number) => string, timeOf?: (index: number) => Date): object[] {
  return Array.from({ length: BATCH }, (_, index) => ({
    specversion: "1.0",
    source: "bench",
    id: crypto.randomUUID(),
    type: "build-minutes",
    subject: accountOf(index),
    time: timeOf?.(index),
    data: { value: 1.5 },
  }));
}

const SPREADS = {
  manyAccounts: (sent: number) => batchFor((index) => `c${((sent * BATCH + index) % ACCOUNTS) + 1}`),
  oneAccount: () => batchFor(() => "c1"),
};

/** Batches of events beside a bare Next route that inserts the same rows, and a meter's check after ten times the events. */
export function benchUsage(): Promise<object> {
  return withProduct({}, async ({ product, env }) => {
    await fill(env.DATABASE_URL ?? "", ACCOUNTS);
    const pool = new pg.Pool({ connectionString: env.DATABASE_URL });
    await pool.query("create table bare_events (like usage_events including all)").finally(() => pool.end());
    const { out: key } = await cli(
      ["key", "create", "Bench", "--scope", "usage:write", "--scope", "entitlements:read"],
      env,
    );
    const headers = { authorization: `Bearer ${key.trim()}` };

    const check = await checkGrowth(product.url, headers);
    const figures: Record<string, object> = {};
    await withBareApp(env, async (bare) => {
      for (const [name, batchOf] of Object.entries(SPREADS)) {
        const rates = await inTurns(ROUNDS, {
          bare: () => perSecond(`${bare}/events`, {}, AT_ONCE, batchOf),
          product: () => perSecond(`${product.url}/api/v1/events`, headers, AT_ONCE, batchOf),
        });
        const [eventsPerSecond = 0, barePerSecond = 0] = [rates.product, rates.bare].map((all) =>
          Math.round(median(all) * BATCH),
        );
        figures[name] = { eventsPerSecond, barePerSecond, ratio: rounded(eventsPerSecond / barePerSecond, 2) };
      }
    });
    return { ...figures, check };
  });
}

async function checkGrowth(url: string, headers: Headers): Promise<object> {
  const daysAgo = (index: number) => new Date(Date.now() - (index % DAYS) * 86_400_000);
  for (const [account, events] of [
    ["initech", FEWER_EVENTS],
    ["acme-labs", 10 * FEWER_EVENTS],
  ] as const)
    for (let sent = 0; sent < events; sent += BATCH) {
      const body = JSON.stringify(batchFor(() => account, daysAgo));
      const response = await fetch(`${url}/api/v1/events`, { method: "POST", headers, body });
      if (!response.ok) throw new Error(await response.text());
      await response.text();
    }
  const checking = (targetingKey: string) => () =>
    perSecond(`${url}/ofrep/v1/evaluate/flags/build-minutes`, headers, AT_ONCE, () => ({ context: { targetingKey } }));
  const rates = await inTurns(ROUNDS, { fewer: checking("initech"), more: checking("acme-labs") });
  const [fewer, more] = [Math.round(median(rates.fewer)), Math.round(median(rates.more))];
  return { perSecond: fewer, perSecondWithTenTimesTheEvents: more, cost: rounded(fewer / more, 2) };
}
