import Big from "big.js";

// Arithmetic on numbers as they are written, so that 0.1 and 0.2 make 0.3. Infinity stays what it is.

const hasFraction = (value: number) => Number.isFinite(value) && !Number.isInteger(value);
const needsDecimals = (values: number[]) => values.some(hasFraction) && values.every(Number.isFinite);

export function total(values: number[]): number {
  if (!needsDecimals(values)) return values.reduce((sum, value) => sum + value, 0);
  return values.reduce((sum, value) => sum.plus(value), new Big(0)).toNumber();
}

export const minus = (from: number, ...values: number[]): number => total([from, ...values.map((value) => -value)]);

export const times = (a: number, b: number): number => (needsDecimals([a, b]) ? new Big(a).times(b).toNumber() : a * b);

/** Rounded up, so that a limit of 25 refuses 25.1. */
export const percentOf = (part: number, whole: number): number =>
  new Big(part).times(100).div(whole).round(0, Big.roundUp).toNumber();
