import { byKey, type Catalog, type Feature } from "@/lib/domain/catalog/catalog";
import { sizeOf } from "@/lib/domain/features/amount";
import { fieldOf } from "./fields";
import { ANY, type Operator, type Path, type Test } from "./query";
import type { Snapshot } from "./snapshot";

// The fields that the engine answers.

const COMPARISONS: Record<Operator, (own: number, given: number) => boolean> = {
  ":": (own, given) => own === given,
  "<": (own, given) => own < given,
  "<=": (own, given) => own <= given,
  ">": (own, given) => own > given,
  ">=": (own, given) => own >= given,
};

export const numberIn = (value: string): number => (value === "unlimited" ? sizeOf(value) : Number(value));

/** Those that a path or a test can be about. */
function featuresOf({ features }: Catalog, { key, values = [ANY] }: Path & { values?: string[] }): Feature[] {
  if (!key && values.includes(ANY)) return features;
  return (key ? [key] : values).flatMap((one) => byKey(features, one) ?? []);
}

export function readerOf(path: Path, catalog: Catalog): (account: Snapshot) => (string | number)[] {
  const [{ read }, features] = [fieldOf(path), featuresOf(catalog, path)];
  return (account) => read?.(account, features) ?? [];
}

export function testerOf(test: Test, catalog: Catalog): (account: Snapshot) => boolean {
  const [read, compare] = [readerOf(test, catalog), COMPARISONS[test.operator]];
  const meets = (own: string | number) =>
    test.values.some(
      (given) => given === ANY || (typeof own === "number" ? compare(own, numberIn(given)) : own === given),
    );
  return (account) => read(account).some(meets);
}
