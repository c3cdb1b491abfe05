import { hash } from "node:crypto";
import { sql } from "drizzle-orm";
import { insertMany, isAnyOf } from "@/db/bulk";
import { shapes } from "@/db/schema";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { accountWith, SHAPE_TIME, type Shape } from "@/lib/domain/queries/shape";
import { Snapshot } from "@/lib/domain/queries/snapshot";
import type { Op } from "@/lib/kernel/operation/operation";

/** The ids of these shapes, in order, storing those that are new. The caller holds the projection's lock. */
export async function shapeIds(op: Op, wanted: Shape[]): Promise<number[]> {
  const digests = wanted.map((shape) => hash("sha256", JSON.stringify(shape), "base64url"));
  const read = async () => {
    const rows = await op.db
      .select({ id: shapes.id, digest: shapes.digest })
      .from(shapes)
      .where(isAnyOf(shapes.digest, [...new Set(digests)]));
    return new Map(rows.map(({ id, digest }) => [digest, id]));
  };
  let ids = await read();
  const fresh = new Map(
    digests.flatMap((digest, index) => (ids.has(digest) ? [] : [[digest, wanted[index]] as const])),
  );
  if (fresh.size > 0) {
    await insertMany(
      op.db,
      shapes,
      [...fresh].map(([digest, shape]) => ({ digest, shape })),
    );
    ids = await read();
  }
  return digests.map((digest) => ids.get(digest) ?? 0);
}

/** For each workspace and catalog. An id is never given twice, even after a rollback. */
const kept = new WeakMap<object, WeakMap<Catalog, Map<number, Snapshot>>>();

/** What the engine says of every shape under a catalog, by the shapes' ids. */
export async function loadSnapshots(op: Op, catalog: Catalog): Promise<Map<number, Snapshot>> {
  const own = kept.get(op.actor.workspace) ?? new WeakMap<Catalog, Map<number, Snapshot>>();
  const snapshots = own.get(catalog) ?? new Map<number, Snapshot>();
  kept.set(op.actor.workspace, own.set(catalog, snapshots));

  // Writers take turns, so shapes are committed in the order of their ids.
  let last = 0;
  for (const id of snapshots.keys()) last = Math.max(last, id);
  for (const { id, shape } of await op.db.select().from(shapes).where(sql`${shapes.id} > ${last}`))
    snapshots.set(id, new Snapshot(accountWith(shape as Shape), catalog, SHAPE_TIME));
  return snapshots;
}

export function shapesWhere(snapshots: Map<number, Snapshot>, holds: (account: Snapshot) => boolean): number[] {
  return [...snapshots].flatMap(([id, snapshot]) => (holds(snapshot) ? id : []));
}
