import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { approvedBulkGrant, importAccounts } from "../support/bulk";
import { cli } from "../support/product";
import { median, rounded } from "./figures";
import { perSecond } from "./load";
import { withProduct } from "./stand";

const ACCOUNTS = 10_000;
const ROUNDS = 3;

/** A grant to 10,000 accounts that is killed twice, and how long a check takes meanwhile beside before. */
export function benchBulk(): Promise<object> {
  return withProduct({}, async (stand) => {
    const { env } = stand;
    const folder = mkdtempSync(path.join(os.tmpdir(), "entitlement-bench-"));
    await importAccounts(ACCOUNTS, folder, env).finally(() => rmSync(folder, { recursive: true }));
    const { out: key } = await cli(["key", "create", "Bench", "--scope", "entitlements:read"], env);
    const one = async (statement: string) => Number(Object.values((await stand.product.query(statement))[0] ?? {})[0]);
    const granted = () => one("select count(*) from grants where feature = 'sso'");
    async function checks(atOnce: number): Promise<number> {
      const [url, headers] = [
        `${stand.product.url}/ofrep/v1/evaluate/flags/sso`,
        { authorization: `Bearer ${key.trim()}` },
      ];
      const rates: number[] = [];
      for (let round = 0; round < ROUNDS; round++)
        rates.push(
          await perSecond(url, headers, atOnce, (sent) => ({ context: { targetingKey: `c${(sent % ACCOUNTS) + 1}` } })),
        );
      return median(rates);
    }

    while ((await one("select count(*) from stale_accounts where use_due_at is null or use_due_at < now()")) > 0)
      await sleep(500);
    await checks(32);
    const before = [await checks(1), await checks(32)];
    const started = performance.now();
    await approvedBulkGrant(stand.product);
    const prepareSeconds = rounded((performance.now() - started) / 1000);
    while ((await granted()) === 0) await sleep(100);
    const during = [await checks(1), await checks(32)];
    const grantedAfterChecks = await granted();

    for (const share of [0.6, 0.8]) {
      while ((await granted()) < share * ACCOUNTS) await sleep(200);
      await stand.product.stop("SIGKILL");
      await stand.restart();
    }
    while ((await one("select count(*) from bulk_changes where state = 'done'")) === 0) await sleep(500);
    const [oneAtATime, manyAtOnce] = before.map((rate, index) => rounded(rate / (during[index] ?? 0), 2));
    return {
      prepareSeconds,
      secondsInAll: Math.round((performance.now() - started) / 1000),
      grants: await granted(),
      accounts: await one("select count(distinct account_id) from grants where feature = 'sso'"),
      chainVerifies: (await cli(["audit", "verify"], env)).code === 0,
      grantedAfterChecks,
      checksSlower: { oneAtATime, manyAtOnce },
    };
  });
}
