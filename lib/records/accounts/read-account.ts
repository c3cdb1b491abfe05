import { ok, type Result } from "@/lib/base/result";
import type { Overview } from "@/lib/domain/entitlements/overview";
import { operation } from "@/lib/kernel/operation/operation";
import { readAsOf } from "./as-of";
import { loadOverview } from "./load-overview";
import { type Member, membersOf } from "./people";
import { type AccountSelector, resolveAccount, type UnresolvedAccount } from "./resolve-account";

const MOST_MEMBERS = 10;

interface AccountAnswer {
  status: "account";
  accountId: string;
  asOf?: string;
  overview: Overview;
  members: Member[];
  memberCount: number;
}

/** An account's plan, entitlements and people, now or at another instant. */
export const readAccount = operation(
  { name: "account.read", needs: "account.search", kind: "read" },
  async (op, input: { account: AccountSelector; at?: string }): Promise<Result<AccountAnswer | UnresolvedAccount>> => {
    const when = await readAsOf(op, input.at);
    if (!when.ok) return when;
    const { at, asOf } = when.value;
    const account = await resolveAccount(op, input.account);
    if ("status" in account) return ok(account);

    const { members, total } = await membersOf(op, account, at, MOST_MEMBERS);
    op.record({ type: "account.read", accountId: account.id, asOf });
    return ok({
      status: "account",
      accountId: account.id,
      asOf,
      overview: await loadOverview(op, account, when.value),
      members,
      memberCount: total,
    });
  },
);
