import { asc, desc, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Database } from "@/db/database";
import { catalogVersions } from "@/db/schema";
import { statement } from "@/db/statement";
import type { PlanVersion } from "@/lib/domain/catalog/catalog";
import { type Catalog, EMPTY_CATALOG } from "@/lib/domain/catalog/catalog";
import { catalogSchema } from "@/lib/domain/catalog/schema";

const MOST_KEPT = 20;

const { version, effectiveAt, content, planVersions, stamp } = catalogVersions;

/** The first version also speaks for all the time before it. */
const IN_FORCE = [
  desc(sql`case when ${effectiveAt} <= ${sql.placeholder("now")} then ${version} else 0 end`),
  asc(version),
];

/** The stamp of the version in force at the placeholder `now`, for a query that is made anyway. */
export const catalogStamp = sql<
  string | null
>`(select ${stamp} from ${catalogVersions} order by ${sql.join(IN_FORCE, sql`, `)} limit 1)`;

const unlessKept = (column: PgColumn) =>
  sql<unknown>`case when ${stamp} <> all(${sql.placeholder("kept")}::uuid[]) then ${column} end`;

const readInForce = statement("catalog-in-force", (db) =>
  db
    .select({
      stamp,
      content: unlessKept(content),
      planVersions: unlessKept(planVersions),
    })
    .from(catalogVersions)
    .orderBy(...IN_FORCE)
    .limit(1),
);

/** By their stamps. They are shared, and so frozen. */
const kept = new Map<unknown, Catalog>();

export const keptCatalog = (known: string | null | undefined): Catalog | undefined => kept.get(known);

export async function loadCatalog(db: Database, at: Date): Promise<Catalog> {
  const known = new Map(kept);
  const [row] = await readInForce(db, { now: at.toISOString(), kept: [...known.keys()] });
  if (!row) return EMPTY_CATALOG;
  const earlier = row.planVersions ? { planVersions: row.planVersions as PlanVersion[] } : {};
  const catalog = known.get(row.stamp) ?? frozen({ ...catalogSchema.parse(row.content), ...earlier });
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(row.stamp, catalog);
  return catalog;
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null)
    for (const inner of Object.values(Object.freeze(value))) frozen(inner);
  return value;
}
