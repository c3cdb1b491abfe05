import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { demoCatalog } from "@/db/demo/catalog";
import { freezableLinkTo } from "../servers/freezable-link";
import { startReceiver } from "../servers/receiver";
import { callAction, cookieFor } from "../support/http";
import { cli, type Product, serve } from "../support/product";
import { inTurns, median, rounded } from "./figures";
import { fill } from "./fill";
import { perSecond } from "./load";
import { type Stand, withProduct } from "./stand";

const AT_ONCE = 32;
const ROUNDS = 6;
/** More than are asked about at once, so that no two requests share a row. */
const ACCOUNTS = 1000;
const TABS = 100;
const PREVIEW_ROWS = 30_000;

const asking = (sent: number) => ({ context: { targetingKey: `c${(sent % ACCOUNTS) + 1}` } });

type Rate = (body?: typeof asking) => Promise<number>;

async function checker({ product, env }: Stand): Promise<{ headers: Record<string, string>; rate: Rate }> {
  await fill(env.DATABASE_URL ?? "", ACCOUNTS);
  const { out: key } = await cli(["key", "create", "Bench", "--scope", "entitlements:read"], env);
  const headers = { authorization: `Bearer ${key.trim()}` };
  return {
    headers,
    rate: (body = asking) => perSecond(`${product.url}/ofrep/v1/evaluate/flags/sso`, headers, AT_ONCE, body),
  };
}

/** How many times slower `other` is. A check that fails ends the benchmark. */
async function slower(plain: () => Promise<number>, other: () => Promise<number>): Promise<number> {
  const rates = await inTurns(ROUNDS, { plain, other });
  return rounded(median(rates.plain) / median(rates.other), 2);
}

async function besideTabs(product: Product, rate: Rate): Promise<number> {
  const headers = await cookieFor(product, "sam");
  const accounts = await product.query(`select id from accounts limit ${TABS}`);
  const poll = async (id: unknown) =>
    (await fetch(`${product.url}/api/version?watch=account:${id}`, { headers })).text();
  for (const { id } of accounts) await poll(id);
  return slower(rate, async () => {
    let isOpen = true;
    const tabs = accounts.map(async ({ id }, index) => {
      for (await sleep(index * 8); isOpen; await sleep(800)) await poll(id);
    });
    const measured = await rate();
    isOpen = false;
    await Promise.all(tabs);
    return measured;
  });
}

/** Every two seconds of a preview's whole course count. */
async function besidePreview(product: Product, rate: Rate): Promise<number> {
  const rows = Array.from({ length: PREVIEW_ROWS }, (_, index) => `c${index + 1},Customer ${index + 1},Business`);
  const before = [await rate(), await rate(), await rate()];
  let answer: string | undefined;
  const previewing = fetch(`${product.url}/api/imports?name=a.csv&options={"dryRun":true}`, {
    method: "POST",
    headers: await cookieFor(product, "robin"),
    body: ["Account ID,Name,Plan", ...rows].join("\n"),
  }).then(async (response) => (answer = await response.text()));
  const during: number[] = [];
  while (answer === undefined) during.push(await rate());
  if (!(await previewing).includes('"previewed"')) throw new Error(`The preview failed: ${answer}`);
  return rounded(median(before) / (during.reduce((a, b) => a + b) / during.length), 2);
}

async function besideHangingWebhook(product: Product, rate: Rate): Promise<number> {
  const before = [await rate(), await rate(), await rate()];
  const receiver = Object.assign(await startReceiver(), { answer: "never" as const });
  await callAction(product, "addEndpointAction", [{ url: receiver.url }], await cookieFor(product, "robin"));
  await product.query("update announcements set digest = '', due_at = now()");
  while (receiver.received.length === 0) await sleep(100);
  const during = [await rate(), await rate(), await rate(), await rate(), await rate()];
  await receiver.close();
  return rounded(median(before) / median(during), 2);
}

/** An instance whose way to the database is frozen after it has seen each account. */
async function whileFrozen(
  { env }: Stand,
  headers: Record<string, string>,
): Promise<{ right: number; of: number; slowestMs: number }> {
  const link = await freezableLinkTo(env.DATABASE_URL ?? "");
  const { url, stop } = await serve([], { ...env, DATABASE_URL: link.url }, { optimised: true });
  let slowestMs = 0;
  async function everyValue(): Promise<unknown[]> {
    const values: unknown[] = [];
    let next = 0;
    async function ask(): Promise<void> {
      for (let own = next++; own < ACCOUNTS; own = next++) {
        const started = performance.now();
        const response = await fetch(`${url}/ofrep/v1/evaluate/flags/seats`, {
          method: "POST",
          headers,
          body: JSON.stringify(asking(own)),
        });
        values[own] = (await response.json()).value ?? Number.NaN;
        slowestMs = Math.max(slowestMs, Math.round(performance.now() - started));
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, ask));
    return values;
  }
  const well = await everyValue();
  link.freeze(true);
  slowestMs = 0;
  const frozen = await everyValue();
  link.freeze(false);
  await stop().finally(link.close);
  return { right: frozen.filter((value, index) => value === well[index]).length, of: ACCOUNTS, slowestMs };
}

/** One flag through OFREP beside bare `node:http` and `pg`, and then beside itself under each thing that could slow it. */
export function benchCheck(): Promise<object> {
  return withProduct({ WEBHOOK_ALLOW_PRIVATE: "true" }, async (stand) => {
    const { product, env } = stand;
    const { headers, rate } = await checker(stand);
    const bare = fork("e2e/bench/bare-check.ts", { env: { ...process.env, ...env } });
    const [{ port }] = await once(bare, "message");
    const rates = await inTurns(ROUNDS, {
      bare: () => perSecond(`http://127.0.0.1:${port}`, {}, AT_ONCE, asking),
      product: () => rate(),
    }).finally(() => bare.kill());
    const [productPerSecond, barePerSecond] = [Math.round(median(rates.product)), Math.round(median(rates.bare))];

    await product.query(`insert into memberships (account_id, person_id, roles)
      select a.id, p.id, '{viewer}' from accounts a, people p, generate_series(1, 20) where a.external_id = 'c2'`);
    const ofOne = (id: string) => () => rate(() => ({ context: { targetingKey: id } }));
    const more = Array.from({ length: 100 - demoCatalog.features.length }, (_, index) => ({
      key: `f${index}`,
      name: `Feature ${index}`,
      kind: "flag",
    }));
    return {
      productPerSecond,
      barePerSecond,
      ratio: rounded(productPerSecond / barePerSecond, 2),
      timesSlower: {
        members: await slower(ofOne("c1"), ofOne("c2")),
        features: await withProduct({}, async (other) => {
          await other.product.query(`update catalog_versions set stamp = gen_random_uuid(),
            content = jsonb_set(content, '{features}', (content -> 'features') || '${JSON.stringify(more)}')`);
          const large = await checker(other);
          return slower(
            () => rate(),
            () => large.rate(),
          );
        }),
        idleTabs: await besideTabs(product, () => rate()),
        preview: await besidePreview(product, () => rate()),
        hangingWebhook: await besideHangingWebhook(product, () => rate()),
      },
      frozen: await whileFrozen(stand, headers),
    };
  });
}
