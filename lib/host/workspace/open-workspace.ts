import { existsSync } from "node:fs";
import { appliedMigrations } from "@/db/migrate";
import { log } from "@/lib/base/process/log";
import { StartupError } from "@/lib/base/process/startup-error";
import { recordStart } from "@/lib/kernel/audit/record-start";
import { actorOf } from "@/lib/kernel/operation/actor";
import { loadPolicy } from "@/lib/kernel/policy/load-policy";
import { connect } from "@/lib/kernel/workspace/connect";
import { databaseFolder } from "@/lib/kernel/workspace/data-folder";
import { rotateSecret } from "@/lib/kernel/workspace/rotate-secret";
import type { Settings } from "@/lib/kernel/workspace/settings";
import { type Workspace, workspaceOn } from "@/lib/kernel/workspace/workspace";
import { prepareUpgrade } from "./prepare-upgrade";

/** Connects by the settings, and records what the start brought. Given a previous secret, it also moves the keys to the present one. */
export async function openWorkspace(
  settings: Settings,
  { serving = false, migrating = true, upgrading = true } = {},
): Promise<Workspace> {
  log.level = settings.LOG_LEVEL;
  const policy = loadPolicy(settings);
  const { connection, ...secrets } = await connect(settings, { serving });
  const { secret, previous } = secrets;
  let workspace: Workspace;
  try {
    if (migrating) await prepareUpgrade(connection, secrets, { dataDir: settings.DATA_DIR, meant: upgrading });
    workspace = await workspaceOn(connection, { settings, policy, clock: () => new Date(), migrating, ...secrets });
  } catch (error) {
    await connection.close();
    throw error;
  }
  const started = await recordStart(actorOf(workspace, { kind: "system" }, "system"), { serving });
  if (!started.ok) {
    await workspace.close();
    throw new StartupError(`The start could not be recorded in the audit log. ${started.message}`);
  }
  if (!previous) return workspace;

  const rotated = await rotateSecret(actorOf(workspace, { kind: "operator" }, "system"), {
    from: previous,
    to: secret,
  });
  if (rotated.ok) return workspace;
  await workspace.close();
  throw new StartupError(`APP_SECRET could not be changed. ${rotated.message}`);
}

/** Asks without creating one, as opening would. */
export async function holdsWorkspace(settings: Settings): Promise<boolean> {
  if (!settings.DATABASE_URL) return existsSync(databaseFolder(settings.DATA_DIR));
  const { connection } = await connect(settings);
  return (await appliedMigrations(connection.db).finally(connection.close)).length > 0;
}
