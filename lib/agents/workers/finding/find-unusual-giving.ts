import { and, gt, sql } from "drizzle-orm";
import { changes, failedVerifications } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { DAY, later } from "@/lib/base/time/span";
import { toChange } from "@/lib/desk/changes/change";
import { givenBy } from "@/lib/desk/reports/giving";
import { operation } from "@/lib/kernel/operation/operation";
import { readable } from "@/lib/records/accounts/readable";
import { type Gift, LOOK_BACK_DAYS, unusualAmong } from "./unusual";

const MOST_FOUND = 25;

/** Among what was given lately, to accounts that the actor may read. */
export const findUnusualGiving = operation(
  { name: "finding.unusual-giving", needs: "account.search", kind: "read" },
  async (op) => {
    const wording = await op.wording();
    const since = later(op.now(), -LOOK_BACK_DAYS * DAY);
    const rows = await op.db
      .select()
      .from(changes)
      .where(and(gt(changes.appliedAt, since), await readable(op, sql`"changes"."account_id"`)));
    const gifts = rows.flatMap((row): Gift | [] => {
      const change = toChange(op, row);
      const { accountId, confirmedBy: userId, appliedAt: at } = change;
      const given = givenBy(change, wording);
      return given && userId && at ? { accountId, userId, at, days: given.days } : [];
    });
    const failures = await op.db
      .select()
      .from(failedVerifications)
      .where(gt(failedVerifications.at, later(since, -LOOK_BACK_DAYS * DAY)));

    const all = unusualAmong(gifts, failures);
    const found = all.slice(0, MOST_FOUND);
    op.record({
      type: "account.searched",
      accountIds: found.flatMap((one) => ("accountId" in one ? one.accountId : [])),
    });
    return ok({ found, more: all.length > MOST_FOUND, gifts: gifts.length });
  },
);
