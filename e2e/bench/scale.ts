import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Credentials, callAction, cookieFor } from "../support/http";
import type { Product } from "../support/product";
import { inTurns, median, millisecondsOf, percentile, rounded } from "./figures";
import { coinedName, FIRST_WORDS, fill, LAST_WORDS } from "./fill";
import { type Stand, withProduct } from "./stand";

const ACCOUNTS = Number(process.env.BENCH_ACCOUNTS ?? 1_000_000);
const ROUNDS = 160;
const QUERY_ROUNDS = 12;

interface Side {
  product: Product;
  accounts: number;
  alex: Credentials;
  sam: Credentials;
}

async function act(
  { product }: Pick<Side, "product">,
  name: string,
  input: object,
  user: Credentials,
): Promise<string> {
  const answer = await callAction(product, name, [input], user);
  if (answer !== "redirect" && !answer.startsWith('{"ok":true')) throw new Error(`${name}: ${answer}`);
  return answer;
}

async function prepare(side: Pick<Side, "product" | "alex">, accountId: unknown, days: number): Promise<unknown> {
  await act(
    side,
    "prepareAction",
    { accountId, request: { kind: "grant", feature: "sso", days }, reason: "" },
    side.alex,
  );
  return (
    await side.product.query(`select id from changes where account_id = '${accountId}' and state = 'prepared'`)
  )[0]?.id;
}

async function filled(stand: Stand, accounts: number): Promise<Side> {
  const [alex, sam] = [await cookieFor(stand.product, "alex"), await cookieFor(stand.product, "sam")];
  const [initech] = await stand.product.query("select id from accounts where external_id = 'initech'");
  const changeId = await prepare({ ...stand, alex }, initech?.id, 30);
  await act(stand, "confirmAction", { changeId, reason: "Evaluation" }, alex);
  await act(stand, "approveAction", { changeIds: [changeId] }, sam);
  await stand.product.stop();
  await fill(stand.env.DATABASE_URL ?? "", accounts);
  await stand.restart();
  const behind = `select from stale_accounts where use_due_at is null or use_due_at < now()
    union all select from changes where applied_at is not null and not tallied limit 1`;
  while ((await stand.product.query(behind)).length > 0) await sleep(1000);
  await stand.product.query("vacuum analyze");
  return { product: stand.product, accounts, alex, sam };
}

/** Another account each round, with a past case, and from all over the table. */
const numberOf = ({ accounts }: Side, round: number) => (((round * 7919) % (accounts / 10 - 1)) + 1) * 10;
const accountOf = (side: Side, round: number) =>
  createHash("md5")
    .update(`account${numberOf(side, round)}`)
    .digest("hex")
    .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");

/** What people type: a rare word, its start, an id, a word that one account in ten or twenty has, two letters, and a slip. */
function queryOf(side: Side, round: number): string {
  const number = numberOf(side, round);
  const [word, first, last] = [coinedName(number), FIRST_WORDS[round % 20] ?? "", LAST_WORDS[round % 10] ?? ""];
  return (
    [word, word.slice(0, 5), `c${number}`, first, last, first.slice(0, 2), `${word.slice(0, 4)}${word.slice(5)}`][
      round % 7
    ] ?? ""
  );
}

function page({ product }: Side, path: string, headers: Credentials, shows: string): Promise<number> {
  return millisecondsOf(async () => {
    const text = await (await fetch(product.url + path, { headers })).text();
    if (!text.includes(shows)) throw new Error(`${path} does not show “${shows}”`);
  });
}

const MEASURES: Record<string, (side: Side, round: number) => Promise<number>> = {
  search: (side, round) => page(side, `/api/accounts?q=${queryOf(side, round)}`, side.alex, "["),
  account: (side, round) => page(side, `/accounts/${accountOf(side, round)}`, side.alex, "Entitlements"),
  history: (side, round) => page(side, `/accounts/${accountOf(side, round)}/history`, side.alex, "What happened"),
  inbox: (side) => page(side, "/inbox", side.sam, "Approve"),
  async confirm(side, round) {
    const changeId = await prepare(side, accountOf(side, round), 7);
    return millisecondsOf(() => act(side, "confirmAction", { changeId, reason: "Evaluation" }, side.alex));
  },
};

/** Common and rare ones, of each kind of field. */
const FILTERS = [
  "ends<=30d",
  "state:canceled",
  "state:on-hold",
  "plan:pro and not has:sso",
  "gifted:advanced-analytics",
  "value.seats>490",
  "used.build-minutes>=80%",
  "used>=100%",
  "ends.trial<=7d",
  "ends.block<=7d",
  "attribute.support-tier:Strategic",
  "attribute.revenue>9970",
  "parent:any",
  "state:trial and (used.build-minutes>800 or grant:any)",
];

/** As multiples of an account's page, by their medians. */
async function besideAnAccount(side: Side): Promise<Record<string, Record<string, number>>> {
  const drew = await cookieFor(side.product, "drew");
  const where = (filter: string) => `where=${encodeURIComponent(filter)}`;
  const each = (names: string[], measure: (name: string) => Promise<number>) =>
    names.map((name) => [name, () => measure(name)] as const);
  const groups = {
    firstPage: each(FILTERS, (filter) => page(side, `/accounts?${where(filter)}`, side.alex, "Counting")),
    count: each(FILTERS, (filter) =>
      page(side, `/api/accounts/count?${where(filter)}&group=plan&total=value.seats`, side.alex, "groups"),
    ),
    audit: [
      ...each(["north", "s", "c150", "no such name", "north&what=refusals"], (q) =>
        page(side, `/audit?q=${q}`, drew, "Entries"),
      ),
      ...each(["report", "report?days=365"], (path) => page(side, `/audit/${path}`, drew, "Given away")),
    ],
  };
  const figures: Record<string, Record<string, number>> = {};
  for (const [group, measures] of Object.entries(groups)) {
    const account = (round: number) => page(side, `/accounts/${accountOf(side, round)}`, side.alex, "Entitlements");
    const { base = [], ...times } = await inTurns<string, number>(QUERY_ROUNDS, {
      base: account,
      ...Object.fromEntries(measures),
    });
    const ratios = Object.entries(times).map(([name, all]) => [name, rounded(median(all) / median(base))]);
    figures[group] = { accountMs: rounded(median(base)), ...Object.fromEntries(ratios) };
  }
  return figures;
}

/** A million accounts and five million audit entries beside a tenth of that, over HTTP, at the 95th percentile. */
export function benchScale(): Promise<object> {
  return withProduct({}, (one) =>
    withProduct({}, async (other) => {
      const [small, large] = await Promise.all([filled(one, ACCOUNTS / 10), filled(other, ACCOUNTS)]);
      const figures: Record<string, { tenthMs: number; wholeMs: number; growth: number }> = {};
      for (const [name, measure] of Object.entries(MEASURES)) {
        const times = await inTurns(ROUNDS, {
          small: (round) => measure(small, round),
          large: (round) => measure(large, round),
        });
        const [tenth, whole] = [percentile(times.small, 0.95), percentile(times.large, 0.95)];
        figures[name] = { tenthMs: rounded(tenth), wholeMs: rounded(whole), growth: rounded(whole / tenth, 2) };
      }
      return {
        accounts: ACCOUNTS,
        ...figures,
        ...(await besideAnAccount(large)),
        worstGrowth: Math.max(...Object.values(figures).map(({ growth }) => growth)),
      };
    }),
  );
}
