import { LRUCache } from "lru-cache";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { Tallied } from "@/lib/domain/usage/balance";
import type { Workspace } from "@/lib/kernel/workspace/workspace";
import type { Metered } from "@/lib/records/usage/load-use";

/** Of accounts' rows as text, which take about three times that in memory. */
const MOST_BYTES = 48 * 2 ** 20;
const MOST_KEYS = 1000;

/** All that a check of one account rests on, as this process last read it. */
export interface Known {
  /** It differs whenever any of the rows has been written. */
  digest: string;
  bytes: number;
  stored: Metered;
  /** The rows as the account's schedule will leave them, under `catalog`. */
  account: Metered;
  catalog: Catalog;
  timeZone: string;
  /** By the keys of the features whose use has been read. */
  tallied: Map<string, Tallied>;
  /** When the database last said that the rows are so. */
  at: Date;
}

interface Memory {
  /** By external id. */
  accounts: LRUCache<string, Known>;
  /** When each key, by its hash, was last found good for checks. */
  keys: LRUCache<string, Date>;
}

const memories = new WeakMap<Workspace["watch"], Memory>();

export function memoryOf({ watch }: Workspace): Memory {
  const memory = memories.get(watch) ?? {
    accounts: new LRUCache<string, Known>({ maxSize: MOST_BYTES, sizeCalculation: ({ bytes }) => bytes }),
    keys: new LRUCache<string, Date>({ max: MOST_KEYS }),
  };
  memories.set(watch, memory);
  return memory;
}
