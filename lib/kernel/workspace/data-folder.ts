import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Loan } from "@/db/drivers/shared-embedded";
import { StartupError } from "@/lib/base/process/startup-error";

export const databaseFolder = (dataDir: string): string => path.join(dataDir, "database");

const ownFile = (dataDir: string) =>
  path.join(/* turbopackIgnore: true */ dataDir, "owners", `${process.pid}@${os.hostname()}`);

/** Tells commands how to reach the database of the folder that this process owns. */
export function announceLoan(dataDir: string, { port, token }: Loan): void {
  writeFileSync(ownFile(dataDir), JSON.stringify({ port, token }));
}

/** That of a server on this machine that owns the folder. */
export function loanIn(dataDir: string): Loan | undefined {
  const owners = path.dirname(ownFile(dataDir));
  const files = (existsSync(owners) ? readdirSync(owners) : []).filter((name) => name.endsWith(`@${os.hostname()}`));
  const running = files
    .map((name) => path.join(/* turbopackIgnore: true */ owners, name))
    .filter((file) => !hasEnded(file));
  const text = running
    .map((file) => statSync(file, { throwIfNoEntry: false })?.size && readFileSync(file, "utf8"))
    .find(Boolean);
  return text ? JSON.parse(text) : undefined;
}

/**
 * Makes this process the folder's only owner and returns the release. Each contender writes its own file
 * and then looks for others, so two that start together may both be refused but never both admitted.
 */
export function lockDataFolder(dataDir: string): () => void {
  const { dir: owners, base: mine } = path.parse(ownFile(dataDir));
  try {
    mkdirSync(owners, { recursive: true, mode: 0o700 });
    writeFileSync(path.join(owners, mine), "", { mode: 0o600 });
  } catch (error) {
    throw new StartupError(
      `DATA_DIR is ${dataDir}, which cannot be written to (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
  const release = () => rmSync(path.join(owners, mine), { force: true });

  for (const owner of readdirSync(owners).filter((name) => name !== mine && /^\d+@/.test(name))) {
    const file = path.join(owners, owner);
    if (hasEnded(file)) rmSync(file, { force: true });
    else {
      release();
      throw new StartupError(
        `The data folder ${dataDir} is in use by process ${owner.replace("@", " on ")}, and the embedded database admits one at a time. ` +
          `Stop that process, or use Postgres (DATABASE_URL). If it is no longer running, delete ${file}.`,
      );
    }
  }
  return release;
}

function hasEnded(ownerFile: string): boolean {
  const [pid, host] = path.basename(ownerFile).split("@");
  if (host !== os.hostname()) return false;
  const writtenAt = statSync(ownerFile, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  try {
    process.kill(Number(pid), 0);
    const bootedAt = Date.now() - os.uptime() * 1000;
    return writtenAt < bootedAt - 60_000;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
