import { existsSync, rmSync } from "node:fs";
import { sql } from "drizzle-orm";
import type { Connection } from "@/db/database";
import { causesOf, logError } from "@/lib/base/process/log";
import { moveIntoPlace } from "@/lib/base/process/on-disk";
import { StartupError } from "@/lib/base/process/startup-error";
import { announceLoan, databaseFolder, loanIn, lockDataFolder } from "./data-folder";
import { folderSecrets, secretFile } from "./folder-secret";
import type { Secrets } from "./key-store";
import type { Settings } from "./settings";

/** Picks the driver from the settings, and loads only that one. A server lends its embedded database, and a command borrows it. */
export async function connect(
  settings: Settings,
  { serving = false } = {},
): Promise<{ connection: Connection } & Secrets> {
  const { DATABASE_URL: url, APP_SECRET: secret, APP_SECRET_PREVIOUS: previous, NEON_PROXY_URL: proxy } = settings;
  if (!url || !secret) return connectToFolder(settings.DATA_DIR, secret ? { secret, previous } : undefined, serving);

  const { hostname, host } = new URL(url);
  const onError = (error: Error) => logError(error, "A database connection dropped");
  const connection =
    proxy || hostname.endsWith(".neon.tech")
      ? (await import("@/db/drivers/neon")).connectNeon(url, proxy, onError)
      : (await import("@/db/drivers/postgres")).connectPostgres(url, onError);
  try {
    await connection.db.execute(sql`select 1`);
  } catch (error) {
    await connection.close();
    throw new StartupError(`The database at ${host} (DATABASE_URL) did not let us in: ${causesOf(error).at(-1)}.`);
  }
  return { connection, secret, previous };
}

async function connectToFolder(dataDir: string, given: Secrets | undefined, serving: boolean) {
  const secretsOf = () => given ?? { ...folderSecrets(dataDir), file: secretFile(dataDir) };
  const { borrow, lend } = await import("@/db/drivers/shared-embedded");
  const loan = serving ? undefined : loanIn(dataDir);
  if (loan) return { ...secretsOf(), connection: borrow(loan) };

  const { connectEmbedded } = await import("@/db/drivers/embedded");
  const release = lockDataFolder(dataDir);
  try {
    const secrets = secretsOf();
    const folder = databaseFolder(dataDir);
    if (!existsSync(folder)) {
      // Made aside and then moved, so that an interrupted first start leaves no half-made database.
      const draft = `${folder}.new`;
      rmSync(draft, { recursive: true, force: true });
      await (await connectEmbedded({ dataDir: draft })).close();
      moveIntoPlace(draft, folder);
    }
    const embedded = await connectEmbedded({ dataDir: folder });
    const lent = serving ? await lend(embedded.openSession) : undefined;
    if (lent) announceLoan(dataDir, lent);
    function close(): Promise<void> {
      lent?.close();
      return embedded.close().finally(release);
    }
    return { connection: { ...embedded, close }, ...secrets };
  } catch (error) {
    release();
    throw error;
  }
}
