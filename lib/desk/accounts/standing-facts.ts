import { eq } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { blocks, changes } from "@/db/schema";
import { byStart, covers, hasEnded, isoSpan } from "@/lib/base/time/span";
import { dealOf } from "@/lib/domain/contracts/deal";
import { termsPhrases } from "@/lib/domain/contracts/read-terms";
import { isInherited } from "@/lib/domain/entitlements/account-facts";
import { signedPhrase, type Wording } from "@/lib/domain/entitlements/wording";
import type { Op } from "@/lib/kernel/operation/op";
import type { Account } from "@/lib/records/accounts/load-account";

export interface ShownBlock {
  feature: string;
  endsAt: string | null;
  reason: string;
}

/** The blocks that hold at an instant, each with the reason of its change. That is for users, and never for a model. */
export async function blocksOf(op: Op, account: Account, at: Date): Promise<ShownBlock[]> {
  const ids = account.blocks.filter((block) => covers(block, at)).map(({ id }) => id);
  if (ids.length === 0) return [];
  const rows = await op.db
    .select({ block: blocks, reason: changes.reason })
    .from(blocks)
    .leftJoin(changes, eq(changes.id, blocks.changeId))
    .where(isAnyOf(blocks.id, ids));
  return rows.map(({ block, reason }) => ({
    feature: block.feature,
    endsAt: isoSpan(block).endsAt,
    reason: reason ? op.keys.decrypt(reason) : "",
  }));
}

export interface ShownContract {
  name: string;
  startsAt: string | null;
  endsAt: string | null;
  terms: string[];
}

/** The terms of contracts that run at an instant or start after it, in order. */
export function contractsOf(account: Account, at: Date, wording: Wording): ShownContract[] {
  return account.terms
    .filter((term) => term.contract && !hasEnded(term, at))
    .sort(byStart)
    .map((term) => ({
      name: signedPhrase(
        { ...term, contract: term.contract?.reference, inherited: isInherited(term) || undefined },
        wording,
      ),
      ...isoSpan(term),
      terms: termsPhrases(dealOf(account, term, at), wording),
    }));
}
