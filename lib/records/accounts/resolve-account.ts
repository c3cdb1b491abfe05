import type { Op } from "@/lib/kernel/operation/operation";
import { type Account, loadAccount, loadAccounts } from "./load-account";
import { namedAccountIds, similarAccountIds } from "./match-accounts";

const MOST_CANDIDATES = 8;
const MOST_SUGGESTIONS = 3;

/** `orId` is what the typed words would mean if they were a reference. */
export type AccountSelector = { id: string } | { typed: string; orId?: string };

export interface Candidate {
  id: string;
  plan: string | null;
  state: Account["standing"]["state"];
}

/** No single account: several match, or none does and `candidates` are near misses. */
export interface UnresolvedAccount {
  status: "account-ambiguous" | "account-not-found";
  candidates: Candidate[];
  more: boolean;
}

export function toCandidate({ id, standing }: Account): Candidate {
  return { id, plan: standing.plan ?? standing.last?.plan ?? null, state: standing.state };
}

/** Finds the one readable account that a name, an external id or a member's email means. It never guesses. */
export async function resolveAccount(op: Op, selector: AccountSelector): Promise<Account | UnresolvedAccount> {
  const named =
    "id" in selector
      ? [selector.id]
      : [selector.orId, ...(await namedAccountIds(op, selector.typed, MOST_CANDIDATES + 1))];
  const ids = [...new Set(named.flatMap((id) => id ?? []))];
  if (ids.length > 1) return unresolved(op, "account-ambiguous", ids);
  const found = ids[0] ? await loadAccount(op, ids[0]) : undefined;
  const account = found?.mergedInto ? await loadAccount(op, found.mergedInto) : found;
  return (
    account ??
    unresolved(
      op,
      "account-not-found",
      "typed" in selector ? await similarAccountIds(op, selector.typed, MOST_SUGGESTIONS) : [],
    )
  );
}

export async function unresolved(
  op: Op,
  status: UnresolvedAccount["status"],
  ids: string[],
): Promise<UnresolvedAccount> {
  const found = await loadAccounts(op, ids.slice(0, MOST_CANDIDATES));
  // Near misses stay in the order of their likeness.
  if (status === "account-ambiguous") found.sort((a, b) => a.name.localeCompare(b.name));
  op.record({ type: "account.searched", accountIds: found.map(({ id }) => id) });
  return { status, candidates: found.map(toCandidate), more: ids.length > MOST_CANDIDATES };
}
