import { usageCorrections } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { ok, refuse } from "@/lib/base/result";
import { readNumber } from "@/lib/base/text/numbers";
import { readReason } from "@/lib/domain/changes/reason";
import { refusalOf } from "@/lib/domain/policy";
import { operation } from "@/lib/kernel/operation/operation";
import { ifReadable, NO_SUCH_ACCOUNT } from "@/lib/records/accounts/load-account";
import { lockAccount } from "@/lib/records/accounts/lock-account";
import { loadUseOfEach } from "./load-use";
import { amountToReport, reportUse } from "./report-use";

/** Puts a wrong level, or a wrong total of this period, right. Events that come afterwards count on top of it. */
export const correctUse = operation(
  { name: "usage.correct", needs: "account.search", kind: "write" },
  async (op, input: { accountId: string; feature: string; used: string; reason: string }) => {
    const account = ifReadable(op, await lockAccount(op, input.accountId));
    if (!account) return NO_SUCH_ACCOUNT;
    const forbidden = refusalOf(op.decide({ action: "usage.correct", resource: account.resource }));
    if (forbidden) return forbidden;

    const used = readNumber(input.used) ?? -1;
    if (used < 0 || used > BOUNDS.mostAmount)
      return refuse("usage.invalid", "The right count must be a number from 0, such as 1,250.");
    const catalog = await op.catalog();
    const feature = amountToReport(catalog, input.feature, used);
    if (!feature.ok) return feature;
    const reason = readReason(input.reason, "Say why the count is wrong.");
    if (!reason.ok) return reason;

    const [{ used: before = null, shared = false } = {}] = await loadUseOfEach(
      op,
      [{ account, feature: feature.value }],
      catalog,
    );
    if (shared)
      return refuse(
        "usage.shared",
        "That count is of several accounts together. Report the right total of the one that is wrong.",
      );
    if (before === used) return refuse("change.no-effect", "That is the count already.");
    const at = op.now();
    await reportUse(op, [{ account, feature: feature.value, used, at, isCorrection: true }]);
    const corrected = { accountId: account.id, feature: input.feature, before, after: used };
    await op.db
      .insert(usageCorrections)
      .values({ ...corrected, at, userId: op.principal.id, reason: op.keys.encrypt(reason.value) });
    op.record({ type: "usage.corrected", ...corrected });
    op.refreshPages(`account:${account.id}`);
    return ok(null);
  },
);
