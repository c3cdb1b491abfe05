import { BOUNDS } from "@/lib/base/bounds";
import { fold } from "@/lib/base/text/fold";
import { SEATS_COUNT_NOTHING, seatsFeatureOf } from "@/lib/domain/catalog/add-ons";
import { byKey } from "@/lib/domain/catalog/catalog";
import type { Period } from "@/lib/records/billing/statement";
import { readAddOns } from "../values/add-ons";
import { readCount } from "../values/cells";
import { lifecycleStatus, type StatusWord } from "../values/statuses";
import type { ACCOUNT_FIELDS } from "./account-fields";
import type { Cells, Setting } from "./kind";

type AccountCells = Cells<keyof typeof ACCOUNT_FIELDS>;

const DATES = [
  ["start", "startedAt", "start"],
  ["period-start", "periodStart", "start"],
  ["end", "periodEnd", "end"],
  ["trial-start", "trialStart", "start"],
  ["trial-end", "trialEnd", "end"],
  ["cancel-at", "cancelAt", "end"],
  ["paused-on", "pausedAt", "start"],
  ["due-on", "pastDueSince", "end"],
] as const;

/** What a row of accounts says of a subscription, if anything. A blank cell says "none", and a column that is lacking says nothing. */
export function readPeriod(cells: AccountCells, setting: Setting): Period | undefined {
  const product = cells.value("plan", (text) =>
    cells.words.key(text, cells.has("subscription") ? "products" : "plans"),
  );
  const isOfAddOns =
    cells.has("plan") && !product && cells.value("subscription", String) && cells.value("add-ons", String);
  if (cells.has("plan") && !product && !isOfAddOns) return withNoPlan(cells);

  const period: Period = { ...(isOfAddOns && { plan: null }), ...readContents(cells, product, setting) };
  for (const [field, name, edge] of DATES) if (cells.has(field)) period[name] = cells.date(field, edge) ?? null;
  const { startedAt, periodStart, periodEnd, trialEnd } = period;
  const isAhead = (instant?: string | null) => Boolean(instant && new Date(instant) > setting.now);
  const word =
    cells.value("status", (text) => cells.words.key(text, "statuses") as StatusWord) ??
    (isAhead(trialEnd) && !periodEnd ? "trialing" : cells.has("status") ? "active" : undefined);

  if (word === "trialing" && !periodEnd && !trialEnd) return cells.refuse("end", "A trial needs its last day.");
  if (word === "future" && !startedAt && !periodStart)
    return cells.refuse("start", "A subscription that has yet to begin needs its start.");
  if (startedAt && periodEnd && periodEnd <= startedAt) return cells.refuse("end", "The term ends before it starts.");
  if (word) Object.assign(period, { status: lifecycleStatus(word), contract: word === "contract" });
  return Object.keys(period).length > 0 ? period : undefined;
}

/** A CRM often blanks the plan of a customer who has left, so a status that says so still counts. */
function withNoPlan(cells: AccountCells): Period | undefined {
  const status = cells.value("status", (text) => cells.words.find(text, "statuses"));
  if (status !== "canceled" && status !== "unpaid" && status !== "paused")
    return cells.note("A row with no plan gives its account no access");
  return { status, periodEnd: cells.date("end", "end"), cancelAt: cells.date("cancel-at", "end") };
}

function readContents(cells: AccountCells, product: string | undefined, { catalog, options }: Setting): Period {
  const count = (text: string) => readCount(text, options.decimal);
  const quantity = cells.value("quantity", count);
  const plan = byKey(catalog.plans, product);
  if (product && !plan) return { plan: null, addOns: { [product]: quantity ?? 1 } };

  const period: Period = plan ? { plan: plan.key } : {};
  const seatsKey = seatsFeatureOf(catalog)?.key ?? "";
  const isUnlimited = (text: string) => fold(text) === "unlimited" && plan?.features[seatsKey] === "unlimited";
  if (cells.has("seats"))
    period.seats = cells.value("seats", (text) => (isUnlimited(text) ? null : count(text))) ?? null;
  else if (options.quantityIsSeats && cells.has("quantity")) period.seats = quantity ?? null;
  else if (quantity !== undefined && quantity > 1) cells.note(QUANTITY_NOT_SEATS);
  if (period.seats && !seatsKey) cells.note(SEATS_COUNT_NOTHING.slice(0, -1));

  if (!cells.has("add-ons")) return period;
  const listed = Object.entries(cells.value("add-ons", (text) => readAddOns(text, cells.words)) ?? {});
  const times = cells.value("add-on-quantity", count) ?? 1;
  if (times !== 1 && listed.length > 1)
    cells.refuse(
      "add-on-quantity",
      "The row has several add-ons. Write each one's quantity beside it, as in “Seat pack × 3”.",
    );
  return {
    ...period,
    addOns: Object.fromEntries(listed.map(([addOn, each]) => [addOn, Math.min(each * times, BOUNDS.mostSeats)])),
  };
}

export const QUANTITY_NOT_SEATS = "Nothing says that a plan's quantity is seats, so the plan's own number holds";
