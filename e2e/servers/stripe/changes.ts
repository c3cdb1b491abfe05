import type { Lifecycle, Sold } from "./objects";

// What Stripe's reference says of updating, canceling and previewing a subscription.

const UNIT_AMOUNT = 4900;

/** A product's first name, as its price and its item have it in their ids. */
const nameIn = (id: string | null) => id?.replace(/^(price_(test_)?|si_)/, "");

const quantityOf = (bought: Sold["products"][string] | undefined) =>
  typeof bought === "number" ? bought : typeof bought === "object" ? bought.quantity : 0;

/** The subscription after an update. `field` reads a parameter by its path. */
export function updated(sold: Sold, field: (...path: (string | number)[]) => string | null): Sold {
  const products = { ...sold.products };
  for (let place = 0; field("items", place, "id") ?? field("items", place, "price"); place++) {
    const [was, name] = [nameIn(field("items", place, "id")), nameIn(field("items", place, "price"))];
    const before = quantityOf(products[was ?? ""]);
    delete products[was ?? ""];
    // A new price sets the quantity to 1, unless one is given.
    const quantity = Number(field("items", place, "quantity") ?? (name && name !== was ? 1 : before));
    if (field("items", place, "deleted") !== "true") products[name ?? was ?? ""] = quantity;
  }
  const [trialEnd, atEnd] = [Number(field("trial_end")), field("cancel_at_period_end")];
  const trial: Partial<Lifecycle> = trialEnd
    ? { status: "trialing", trial_end: trialEnd, current_period_end: trialEnd }
    : {};
  const canceling = atEnd
    ? { cancel_at_period_end: atEnd === "true", cancel_at: atEnd === "true" ? sold.current_period_end : null }
    : {};
  return { ...sold, products, ...trial, ...canceling, ...(field("cancel_at") === "" && { cancel_at: null }) };
}

/** The next invoice, with the unused time credited and the remaining time charged from `at`. Undefined where none follows. */
export function previewOf(
  before: Sold,
  after: Sold,
  at: number | undefined,
  prices: Record<string, number>,
): object | undefined {
  const costOf = ({ products }: Sold) =>
    Object.entries(products).reduce(
      (sum, [name, bought]) => sum + quantityOf(bought) * (prices[name] ?? UNIT_AMOUNT),
      0,
    );
  const { current_period_start: start, current_period_end: end } = before;
  const line = (amount: number, proration: boolean, from: number) => ({
    id: `il_${from}_${amount}`,
    object: "line_item",
    amount: Math.round(amount),
    period: { start: from, end },
    parent: { subscription_item_details: { proration } },
  });
  const left = at && before.status !== "trialing" ? (end - at) / (end - start) : 0;
  const lines = [
    ...(at && left ? [line(-costOf(before) * left, true, at), line(costOf(after) * left, true, at)] : []),
    ...(after.cancel_at_period_end || after.status === "canceled" ? [] : [line(costOf(after), false, end)]),
  ];
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  const invoice = {
    id: "upcoming_in_1",
    object: "invoice",
    currency: before.currency,
    created: after.current_period_end,
    next_payment_attempt: null,
  };
  return lines.length > 0
    ? { ...invoice, total, lines: { object: "list", data: lines, has_more: false, url: "" } }
    : undefined;
}
