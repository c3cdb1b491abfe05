import { LRUCache } from "lru-cache";

/** Of all the keys that one function keeps, since a key can be a user's text. */
const MOST_CHARACTERS = 1_000_000;

/** The same pure function, which keeps its latest results by key. They are shared, so no caller may alter one. */
export function remembering<Given extends unknown[], Value extends NonNullable<unknown>>(
  work: (...given: Given) => Value,
  keyOf: (...given: Given) => string = (...given) => given.join("\0"),
): (...given: Given) => Value {
  const results = new LRUCache<string, Value>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (_, key) => key.length + 32,
  });
  return (...given) => {
    const key = keyOf(...given);
    const known = results.get(key);
    if (known !== undefined) return known;
    const value = work(...given);
    results.set(key, value);
    return value;
  };
}
