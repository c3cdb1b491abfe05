import type { Price } from "./catalog";

/** "19.50 USD a month per seat". */
export function priceLabel({ amount, currency, every, perSeat }: Price): string {
  const figure = amount.toLocaleString("en", {
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
    maximumFractionDigits: 12,
  });
  return `${figure} ${currency} ${every === "once" ? every : `a ${every}`}${perSeat ? " per seat" : ""}`;
}
