import { LRUCache } from "lru-cache";
import type { Connection, Database } from "@/db/database";
import { MISFITS, migrate, standingOf } from "@/db/migrate";
import { workspace as workspaceRow } from "@/db/schema";
import { productPath } from "@/lib/base/process/product-path";
import { NotMigrated, StartupError } from "@/lib/base/process/startup-error";
import { SECOND } from "@/lib/base/time/span";
import type { CreditPorts } from "@/lib/domain/credits/ports";
import type { Policy } from "@/lib/domain/policy";
import { type AuditLog, openAuditLog } from "@/lib/kernel/audit/audit-log";
import { openQueue, type Queue } from "@/lib/kernel/jobs/queue";
import { type Gates, openGates } from "@/lib/kernel/limits/gates";
import { type Models, modelsFor } from "@/lib/kernel/models/models";
import { type KeyCalls, openKeyCalls } from "@/lib/kernel/operation/key-calls";
import type { Poll } from "../operation/page-versions";
import { type DatabaseWatch, watchDatabase } from "./database-watch";
import { openKeys, type Secrets } from "./key-store";
import type { Keys } from "./keys";
import type { Settings } from "./settings";

const MOST_POLLS = 10_000;
/** After this long an idle page's poll is checked in full again, which notices a sign-in that has lapsed. */
const POLL_HOLDS = 30 * SECOND;

/** One company's installation, open in this process. Everything that outlives a request is in its database. */
export interface Workspace {
  settings: Settings;
  driver: Connection["driver"];
  db: Database;
  /** The same workspace on the connections that are kept for checks, and on those for usage events. */
  apart: Record<"checks" | "events", () => Workspace>;
  watch: DatabaseWatch;
  /** What open pages were last told, by their cookie and what they follow. */
  polls: LRUCache<string, Poll>;
  keys: Keys;
  /** Under the default limits. An operation has it under those in force. */
  policy: Policy;
  audit: AuditLog;
  queue: Queue;
  keyCalls: KeyCalls;
  gates: Gates;
  models: Models;
  credits: CreditPorts;
  /** Those that this process is writing. Each resolves when it is stored. */
  replies: Set<Promise<void>>;
  clock: () => Date;
  /** Seals what is waiting and lets go of the database. */
  close(): Promise<void>;
}

interface Opening extends Pick<Workspace, "settings" | "policy" | "clock">, Secrets {
  /** If false, a database that is not up to date is refused, and stays as it is. */
  migrating?: boolean;
}

/** Brings a connected database up to date and opens the workspace in it. */
export async function workspaceOn(
  connection: Connection,
  { settings, policy, clock, migrating = true, ...secrets }: Opening,
): Promise<Workspace> {
  const { db, driver, close } = connection;
  const migrations = productPath("db", "migrations");
  if (!migrating && ["empty", "behind"].includes(await standingOf(db, migrations))) throw new NotMigrated();
  const migration = await migrate(db, migrations).catch(explainDenial);
  if (migration.status !== "current") {
    throw new StartupError(
      `This database was written by ${MISFITS[migration.status]}. Open it with that one; nothing was changed.`,
    );
  }
  await db.insert(workspaceRow).values({}).onConflictDoNothing();
  const keys = await openKeys(db, secrets);
  const queue = await openQueue(connection, { migrating });
  const audit = openAuditLog(db, keys);
  const keyCalls = openKeyCalls(db, clock);
  const gates = openGates(db, clock);
  const models = await modelsFor(settings);
  const watch = watchDatabase(connection.apart?.checks ?? db);
  const on = (own: Database = db) => {
    let view: Workspace | undefined;
    return () => (view ??= Object.create(workspace, { db: { value: own } }));
  };
  const workspace: Workspace = {
    settings,
    driver,
    db,
    apart: { checks: on(connection.apart?.checks), events: on(connection.apart?.events) },
    watch,
    polls: new LRUCache({ max: MOST_POLLS, ttl: POLL_HOLDS }),
    keys,
    policy,
    audit,
    queue,
    keyCalls,
    gates,
    models,
    credits: {},
    replies: new Set(),
    clock,
    async close() {
      watch.close();
      await Promise.all([audit.close(), queue.close(), keyCalls.close(), gates.close(), models.close()]);
      await close();
    },
  };
  return workspace;
}

function explainDenial(error: Error): never {
  const INSUFFICIENT_PRIVILEGE = "42501";
  if ((error.cause as { code?: string } | undefined)?.code !== INSUFFICIENT_PRIVILEGE) throw error;
  throw new StartupError(
    "The database needs migrating, which the role in DATABASE_URL may not do. Run the migrate command as the role that owns the tables. Nothing was changed.",
  );
}
