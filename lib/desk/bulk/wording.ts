import { formatMoney } from "@/lib/base/money/money";
import { allOf, count } from "@/lib/base/text/phrases";
import { valuePhrase, type Wording } from "@/lib/domain/entitlements/wording";
import type { Bulk, BulkTotals, RowState } from "./bulk";

export const ROW_STATES: Record<RowState, string> = {
  included: "To change",
  applied: "Applied",
  skipped: "Skipped",
  "left-out": "Left out",
  "taken-out": "Taken out",
  waiting: "Not worked out yet",
};

/** "120 accounts, 840 days and 1,200 seats". */
export function totalsPhrase(
  { accounts, days, quantity, money }: BulkTotals,
  { feature = "" }: Bulk["request"],
  wording: Wording,
): string {
  const given = [
    days > 0 && count(days, "day"),
    quantity > 0 && valuePhrase(feature, quantity, wording),
    ...money.map(formatMoney),
  ];
  const all = allOf(given.flatMap((part) => part || []));
  return `${count(accounts, "account")}${all && `, ${all} in all`}`;
}
