import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createScratchDatabase, TEST_DATABASE_URL } from "@/lib/testing/postgres";
import type { Env } from "./product";

/** An empty database, as the settings that lead to it. */
export async function emptyStorage(): Promise<{ env: Env; drop(): Promise<void> }> {
  if (TEST_DATABASE_URL) {
    const { url, drop } = await createScratchDatabase();
    return { env: { DATABASE_URL: url, APP_SECRET: "a secret for the tests alone" }, drop };
  }
  const folder = mkdtempSync(path.join(os.tmpdir(), "entitlement-e2e-"));
  return { env: { DATA_DIR: folder }, drop: async () => rmSync(folder, { recursive: true, force: true }) };
}
