import { LRUCache } from "lru-cache";

/** The same pure function, which keeps its latest results by key. They are shared, so no caller may alter one. */
export function remembering<Given extends unknown[], Value extends NonNullable<unknown>>(
  work: (...given: Given) => Value,
  keyOf: (...given: Given) => string = (...given) => given.join("\0"),
): (...given: Given) => Value {
  const results = new LRUCache<string, Value>({ maxSize: 20_000, sizeCalculation: () => 1 });
  return (...given) => {
    const key = keyOf(...given);
    const known = results.get(key);
    if (known !== undefined) return known;
    const value = work(...given);
    results.set(key, value);
    return value;
  };
}
