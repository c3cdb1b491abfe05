import { compareValues } from "@/lib/domain/catalog/allowances";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { AccountFacts } from "@/lib/domain/entitlements/account-facts";
import { projected } from "@/lib/domain/entitlements/end-subscription";
import { boundariesAfter, valuesAt } from "@/lib/domain/entitlements/entitlements-at";
import { holdingsPhrase } from "@/lib/domain/entitlements/holdings";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { isSameValue, type Value } from "@/lib/domain/features";
import type { Op } from "@/lib/kernel/operation/operation";
import { type Account, loadUnchecked } from "@/lib/records/accounts/load-account";
import type { Restated } from "@/lib/records/billing/apply-statements";
import type { Rows } from "@/lib/records/billing/statement";

const MOST_ROWS = 50;

/** Worst first. An account counts under the first that is true of it. */
export const TURNS = ["loses", "loses-later", "gains", "gains-later"] as const;
export type Turn = (typeof TURNS)[number];

/** What an import does to what accounts are entitled to, by the engine. */
export interface Impact {
  accounts: Record<Turn, number>;
  /** How many accounts have less or more of a feature at once, by its name. The losses come first. */
  features: { turn: "loses" | "gains"; feature: string; accounts: number }[];
  /** The first accounts, the losses first. */
  rows: { turn: Turn; id: string; name: string; before: string; after: string }[];
}

export const noImpact = (): Impact => ({
  accounts: { loses: 0, "loses-later": 0, gains: 0, "gains-later": 0 },
  features: [],
  rows: [],
});

/** Adds a batch of accounts whose new rows have been written. */
export async function addImpact(op: Op, impact: Impact, restated: Restated): Promise<void> {
  const wording = await op.wording();
  const rank = ({ turn }: { turn: Turn }) => TURNS.indexOf(turn);
  for (const account of await loadUnchecked(op, [...restated.keys()])) {
    const rows = restated.get(account.id);
    if (!rows) continue;
    const [before, after] = [factsWith(account, rows.before, wording), factsWith(account, rows.after, wording)];
    const [atOnce = [], ...later] = [
      wording.now,
      ...boundariesAfter(before, wording.now),
      ...boundariesAfter(after, wording.now),
    ].map((at) =>
      differences(valuesAt(before, wording.catalog, at), valuesAt(after, wording.catalog, at), wording.catalog),
    );
    const afterwards = later.flat();
    const holds = [
      atOnce.includes("loses"),
      afterwards.includes("loses"),
      atOnce.includes("gains"),
      afterwards.includes("gains"),
    ];
    const turn = TURNS[holds.indexOf(true)];
    if (!turn) continue;

    impact.accounts[turn] += 1;
    for (const [index, { name: feature }] of wording.catalog.features.entries()) {
      const moved = atOnce[index];
      const counted = moved && impact.features.find((one) => one.turn === moved && one.feature === feature);
      if (counted) counted.accounts += 1;
      else if (moved) impact.features.push({ turn: moved, feature, accounts: 1 });
    }
    const last = impact.rows[MOST_ROWS - 1];
    if (last && rank(last) <= rank({ turn })) continue;
    const row = {
      turn,
      id: account.externalId,
      name: account.name,
      before: holdingsPhrase(before, wording),
      after: holdingsPhrase(after, wording),
    };
    impact.rows = [...impact.rows, row]
      .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name))
      .slice(0, MOST_ROWS);
  }
  impact.features.sort((a, b) => rank(a) - rank(b) || b.accounts - a.accounts);
}

/** A hold is left out, since it would hide everything. */
function factsWith({ stored }: Account, { terms, addOns }: Rows, { catalog }: Wording): AccountFacts {
  const all = [
    ...stored.terms.filter(({ givenHere }) => givenHere),
    ...terms.map((term) => ({ ...term, givenHere: false })),
  ];
  return projected({ ...stored, terms: all, addOns, holds: [] }, catalog);
}

function differences(before: Value[], after: Value[], catalog: Catalog): ("loses" | "gains" | undefined)[] {
  return catalog.features.map((feature, index) => {
    if (isSameValue(before[index], after[index])) return undefined;
    return compareValues(catalog, feature, after[index], before[index]) < 0 ? "loses" : "gains";
  });
}
