/** Costs are stored in millionths of a dollar. */
export const MICROS = 1_000_000;

const dollars = new Intl.NumberFormat("en", { style: "currency", currency: "USD" });

export function formatCost(micros: number): string {
  return micros > 0 && micros < MICROS / 200 ? "< $0.01" : dollars.format(micros / MICROS);
}
