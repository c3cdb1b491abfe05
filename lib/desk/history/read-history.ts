import { ok, type Result, type ValueOf } from "@/lib/base/result";
import { isDay, startOfDay } from "@/lib/base/time/calendar";
import { NOT_A_DATE } from "@/lib/base/time/not-a-date";
import { resolveNames } from "@/lib/desk/cases/names";
import { timelineSince } from "@/lib/domain/entitlements/overview";
import { References } from "@/lib/domain/references";
import { operation } from "@/lib/kernel/operation/operation";
import { readAsOf } from "@/lib/records/accounts/as-of";
import { loadAccount, NO_SUCH_ACCOUNT } from "@/lib/records/accounts/load-account";
import { loadOverview } from "@/lib/records/accounts/load-overview";
import { type AccountSelector, resolveAccount, type UnresolvedAccount } from "@/lib/records/accounts/resolve-account";
import { loadDailyUse } from "@/lib/records/usage/load-use";
import type { Happening } from "./happenings";
import { loadHistory } from "./load-history";

const MOST_TOLD = 8;
const PAGE = 50;
const MOST_SPANS = 30;

interface Told {
  status: "history";
  accountId: string;
  happenings: Happening[];
  total: number;
}

/** The latest of an account's history, under the references of a case. */
export const readHistory = operation(
  { name: "account.read-history", needs: "account.search", kind: "read" },
  async (
    op,
    input: { account: AccountSelector; feature?: string; since?: string; references: References },
  ): Promise<Result<Told | UnresolvedAccount>> => {
    const { feature, references } = input;
    if (input.since !== undefined && !isDay(input.since)) return NOT_A_DATE;
    const account = await resolveAccount(op, input.account);
    if ("status" in account) return ok(account);

    const since = input.since === undefined ? undefined : startOfDay(input.since, op.rules.timeZone);
    op.record({ type: "account.read", accountId: account.id, feature });
    const history = await loadHistory(op, account, references, { feature, since, limit: MOST_TOLD });
    return ok({ status: "history", accountId: account.id, ...history });
  },
);

export type HistoryView = ValueOf<typeof viewHistory>;

/** The history page, with what the account was entitled to at `at`. */
export const viewHistory = operation(
  { name: "account.view-history", needs: "account.search", kind: "read" },
  async (
    op,
    { accountId, at: day, feature, page }: { accountId: string; at?: string; feature?: string; page: number },
  ) => {
    const account = await loadAccount(op, accountId);
    if (!account) return NO_SUCH_ACCOUNT;
    const when = await readAsOf(op, day);
    if (!when.ok) return when;
    const { at, catalog, asOf } = when.value;

    const references = new References();
    const { happenings, total } = await loadHistory(op, account, references, {
      feature,
      offset: (page - 1) * PAGE,
      limit: PAGE,
      withReasons: true,
    });
    const spans = timelineSince(account, new Date(0));
    const distance = ({ startsAt, endsAt }: (typeof spans)[number]) =>
      Math.max(0, Date.parse(startsAt ?? "") - Number(at) || 0, Number(at) - Date.parse(endsAt ?? "") || 0);
    const nearest = new Set(spans.toSorted((a, b) => distance(a) - distance(b)).slice(0, MOST_SPANS));

    op.record({ type: "account.viewed", accountId: account.id });
    return ok({
      account: { id: account.id, name: account.name, restricted: account.resource.restricted },
      asOf,
      overview: {
        ...(await loadOverview(op, account, when.value)),
        timeline: spans.filter((span) => nearest.has(span)),
      },
      daily: await loadDailyUse(
        op,
        account.id,
        catalog.features.filter(({ key }) => (feature ? key === feature : true)),
        at,
      ),
      /** The catalog of that day. */
      catalog,
      happenings,
      more: total > page * PAGE,
      names: await resolveNames(op, references.stored),
      wording: await op.wording(),
    });
  },
);
