import { and, eq, isNotNull, isNull, lte, not } from "drizzle-orm";
import { terms } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { ok } from "@/lib/base/result";
import { hasEnded, later } from "@/lib/base/time/span";
import { notifyOfContractEnd } from "@/lib/desk/notices/notify";
import { isInherited } from "@/lib/domain/entitlements/account-facts";
import { defineTask, someOf } from "@/lib/kernel/jobs/task";
import type { Op } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import { lockAccount } from "@/lib/records/accounts/lock-account";

const warnOfContractEnd = operation(
  { name: "contract.warn-of-end", needs: "system", kind: "write", audit: "optional" },
  async (op, termId: string) => {
    const unlocked = await op.db.query.terms.findFirst({ where: eq(terms.id, termId) });
    const account = unlocked && (await lockAccount(op, unlocked.accountId));
    const [term] = await op.db
      .update(terms)
      .set({ endWarned: true })
      .where(and(eq(terms.id, termId), isEnding(op)))
      .returning();
    const endsAt = term?.endsAt;
    if (!account || !endsAt || endsAt <= op.now() || term.canceled || isInherited(term)) return ok(null);
    const isFollowed = account.terms.some((other) => other.source === "contract" && !hasEnded(other, endsAt));
    if (!isFollowed) await notifyOfContractEnd(op, account, endsAt);
    return ok(null);
  },
);

/** A term that was given in a case has its own warning. */
const isEnding = (op: Op) =>
  and(
    isNotNull(terms.contract),
    not(terms.endWarned),
    isNull(terms.changeId),
    lte(terms.endsAt, later(op.now(), BOUNDS.contractWarning)),
  );

/** Files and the API state contracts too, so these are found by the sweep alone. */
export const contractEndTask = defineTask({
  name: "warn-of-contract-end",
  queue: "timers",
  label: "Warn that a contract ends",
  run: warnOfContractEnd,
  async due(op) {
    const ending = await someOf(op.db.select().from(terms).where(isEnding(op)));
    return ending.flatMap(({ id, endsAt }) => (endsAt ? { id, at: later(endsAt, -BOUNDS.contractWarning) } : []));
  },
});
