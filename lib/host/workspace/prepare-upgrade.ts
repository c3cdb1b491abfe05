import { rmSync } from "node:fs";
import path from "node:path";
import type { Connection } from "@/db/database";
import { standingOf } from "@/db/migrate";
import { log } from "@/lib/base/process/log";
import { moveIntoPlace } from "@/lib/base/process/on-disk";
import { productPath } from "@/lib/base/process/product-path";
import { StartupError } from "@/lib/base/process/startup-error";
import { dump } from "@/lib/host/backup/dump";
import { openKeys, type Secrets } from "@/lib/kernel/workspace/key-store";

/** Where an embedded database is saved before its upgrade. An erasure deletes it, since it holds the person. */
export const copyBeforeUpgrade = (dataDir: string): string =>
  path.join(/* turbopackIgnore: true */ dataDir, "before-upgrade.backup.gz");

/**
 * An upgrade cannot be undone, so it is refused under the wrong secret, and an embedded database is saved first. A
 * server's database may be in use by the old release and has no such copy, so it is upgraded only when that is `meant`.
 */
export async function prepareUpgrade(
  { db, driver, isShared }: Connection,
  secrets: Secrets,
  { dataDir, meant }: { dataDir: string; meant: boolean },
): Promise<void> {
  if ((await standingOf(db, productPath("db", "migrations"))) !== "behind") return;
  await openKeys(db, secrets);
  if (isShared)
    throw new StartupError(
      "A server of an earlier release is using this database. Stop it first. Nothing was changed.",
    );
  if (driver !== "embedded") {
    if (meant) return;
    throw new StartupError(
      "This database is from an earlier release. Back it up, then run the migrate command or start this release. Nothing was changed.",
    );
  }

  const file = copyBeforeUpgrade(dataDir);
  const draft = `${file}.new`;
  rmSync(draft, { force: true });
  const written = await dump(db, draft, new Date());
  if (!written.ok) throw new StartupError(`The database is not upgraded until it has been saved. ${written.message}`);
  moveIntoPlace(draft, file);
  log.info({ file }, "The database was saved before its upgrade");
}
