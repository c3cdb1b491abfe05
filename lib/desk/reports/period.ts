import { type SQL, sql } from "drizzle-orm";
import { timestamptz } from "@/db/database";
import { ok, type Result } from "@/lib/base/result";
import type { Day } from "@/lib/base/time/calendar";
import { endOfDay, isDay, lastDays, startOfDay } from "@/lib/base/time/calendar";
import { NOT_A_DATE } from "@/lib/base/time/not-a-date";
import type { Bounded } from "@/lib/base/time/span";
import { refusalOf } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import { readable } from "@/lib/records/accounts/readable";
import { tallySome } from "./tally-gifts";

/** The last so many days, or a calendar month as YYYY-MM. */
export type PeriodName = { days: number } | { month: string };

export interface Period extends Bounded {
  days: Day[];
  /** The condition that an instant lies in it. */
  has(at: SQL): SQL;
  /** The condition that the reader may be told of an account. An auditor is told of all. */
  shows(accountId: SQL): Promise<SQL>;
}

/** Reports are for approvers and auditors. What they add up is brought up to date first. */
export async function openPeriod(op: Op, name: PeriodName): Promise<Result<Period>> {
  const isAuditor = op.may({ action: "audit.read" });
  const forbidden = refusalOf(op.decide({ action: isAuditor ? "audit.read" : "case.oversee" }));
  if (forbidden) return forbidden;
  const { timeZone } = op.rules;
  if ("month" in name && !(isDay(`${name.month}-01`) && name.month > "1970")) return NOT_A_DATE;
  const days =
    "days" in name
      ? lastDays(name.days, op.now(), timeZone)
      : Array.from({ length: 31 }, (_, index) => `${name.month}-${String(index + 1).padStart(2, "0")}`).filter(isDay);
  const [startsAt, endsAt] = [startOfDay(days[0] ?? "", timeZone), endOfDay(days.at(-1) ?? "", timeZone)];

  while (await tallySome(op));
  return ok({
    days,
    startsAt,
    endsAt,
    has: (at) => sql`${at} >= ${timestamptz(startsAt)} and ${at} < ${timestamptz(endsAt)}`,
    shows: async (accountId) => (isAuditor ? sql`true` : readable(op, accountId)),
  });
}
