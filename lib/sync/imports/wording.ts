import { allOf, count, formatNumber, inSentence } from "@/lib/base/text/phrases";
import type { Impact, Turn } from "./impact";
import type { KindName } from "./options";
import type { ImportReport, Progress } from "./run-import";

/** What each kind's counts are of. */
const UNITS: Record<KindName, [string, string]> = {
  accounts: ["new account", "new accounts"],
  people: ["new person", "new people"],
  receipts: ["new receipt", "new receipts"],
  "add-ons": ["new subscription", "new subscriptions"],
  usage: ["new figure", "new figures"],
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

export const TURN_LABELS: Record<Turn, string> = {
  loses: "Loses",
  "loses-later": "Loses later",
  gains: "Gains",
  "gains-later": "Gains later",
};

const MOST_FEATURES = 8;

/** "3 accounts lose something now: single sign-on (2) and seats (1)." */
export function impactLines({ accounts, features }: Impact): { losses: string[]; gains: string[] } {
  const some = (total: number, verb: string) => `${count(total, "account")} ${verb}${total === 1 ? "s" : ""}`;
  function named(turn: Turn): string {
    const all = features
      .filter((one) => one.turn === turn)
      .map((one) => `${inSentence(one.feature)} (${formatNumber(one.accounts)})`);
    return allOf(
      all.length > MOST_FEATURES
        ? [...all.slice(0, MOST_FEATURES), `${all.length - MOST_FEATURES} more features`]
        : all,
    );
  }
  const gained = named("gains");
  return {
    losses: [
      accounts.loses > 0 && `${some(accounts.loses, "lose")} something at once: ${named("loses")}.`,
      accounts["loses-later"] > 0 &&
        `${some(accounts["loses-later"], "lose")} something later, by an earlier end or a smaller renewal.`,
    ].flatMap((line) => line || []),
    gains: [
      accounts.gains > 0 && `${some(accounts.gains, "gain")} something, with no loss.`,
      gained && `Gained at once: ${gained}.`,
      accounts["gains-later"] > 0 && `${some(accounts["gains-later"], "gain")} later, by a renewal or a later start.`,
    ].flatMap((line) => line || []),
  };
}
