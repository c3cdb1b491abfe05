import { expect } from "@playwright/test";
import { takeSnapshot } from "@/db/snapshot";
import { type Env, type Product, serve } from "./product";
import { emptyStorage } from "./storage";

export interface SharedDemos {
  /** The demo with these settings, as it was when it was loaded. */
  fresh(env: Env): Promise<Product>;
  /** Stops those with settings of their own that the last few tests have not asked for. Idle, they still poll. */
  afterTest(): Promise<void>;
  close(): Promise<void>;
}

const IDLE_TESTS = 3;

/** Starting the product costs more than most tests do, so one process serves test after test, with its rows put back. */
export function sharedDemos(): SharedDemos {
  const running = new Map<string, { product: Product; restore: string; idle: number; drop(): Promise<void> }>();
  // Both statements lock every table, and may lose a deadlock to the product's background work.
  const insistently = (product: Product) => async (statement: string) => {
    let rows: Record<string, unknown>[] = [];
    await expect(async () => {
      rows = await product.query(statement);
    }).toPass({ timeout: 20_000 });
    return rows;
  };

  return {
    async fresh(env) {
      const known = running.get(JSON.stringify(env));
      if (known) {
        known.idle = 0;
        await insistently(known.product)(known.restore);
        return known.product;
      }
      const storage = await emptyStorage();
      const product = await serve(["--demo"], { ...storage.env, ...env });
      running.set(JSON.stringify(env), {
        product,
        restore: await takeSnapshot(insistently(product)),
        idle: 0,
        drop: storage.drop,
      });
      return product;
    },
    async afterTest() {
      for (const [settings, demo] of running) {
        if (settings === "{}" || ++demo.idle <= IDLE_TESTS) continue;
        running.delete(settings);
        await demo.product.stop().then(demo.drop);
      }
    },
    async close() {
      await Promise.all([...running.values()].map(({ product, drop }) => product.stop().then(drop)));
    },
  };
}
