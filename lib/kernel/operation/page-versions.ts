import { inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { pageVersions } from "@/db/schema";
import { statement } from "@/db/statement";

/** Something that open pages follow. A case has a version of its own. */
export type PageGroup =
  | `user:${string}`
  | `account:${string}`
  | "inbox"
  | "cases"
  | "accounts"
  | "admin"
  | "workers"
  | "bulk"
  /** Any number of accounts have changed from outside. */
  | "customers";

const raise = statement("page-versions-raise", (db) =>
  db
    .insert(pageVersions)
    .select(sql`select unnest(${sql.placeholder("topics")}::text[]), 1`)
    .onConflictDoUpdate({ target: pageVersions.topic, set: { version: sql`${pageVersions.version} + 1` } }),
);

/** The last statement before a commit, in one order for everyone, so that these rows are held briefly and never deadlock. */
export async function raiseVersions(tx: Database, topics: Set<PageGroup>): Promise<void> {
  if (topics.size > 0) await raise(tx, { topics: [...topics].sort() });
}

export async function readVersions(db: Database, topics: PageGroup[]): Promise<(...some: PageGroup[]) => number> {
  const rows = await db.select().from(pageVersions).where(inArray(pageVersions.topic, topics));
  return (...some) =>
    rows.reduce((sum, { topic, version }) => sum + (some.includes(topic as PageGroup) ? version : 0), 0);
}

/** What an open page was last told, and all that this rested on. */
export interface Poll {
  signInId: string;
  caseId?: string;
  frame: PageGroup[];
  page: PageGroup[];
  told: { frame: number; page: string; running: false };
}
