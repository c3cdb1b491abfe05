import { count, formatNumber } from "@/lib/text/phrases";
import type { KindName } from "./options";
import type { ImportReport, Progress } from "./run-import";

/** What each kind's counts are of. */
const UNITS: Record<KindName, [string, string]> = {
  accounts: ["new account", "new accounts"],
  people: ["new person", "new people"],
  receipts: ["new receipt", "new receipts"],
  "stripe-subscriptions": ["new account", "new accounts"],
  "stripe-customers": ["new account", "new accounts"],
};

/** "3 new accounts, 1 updated and 0 unchanged". */
export function tallyText({ kind = "accounts", counts }: Pick<ImportReport, "kind" | "counts">): string {
  const { created = 0, updated = 0, unchanged = 0 } = counts ?? {};
  return `${count(created, ...UNITS[kind])}, ${formatNumber(updated)} updated and ${formatNumber(unchanged)} unchanged`;
}

export function progressText({ phase, rows, of }: Progress): string {
  return phase === "reading"
    ? `Reading: ${count(rows, "row")}`
    : `Merging: ${formatNumber(rows)} of ${count(of ?? rows, "row")}`;
}
