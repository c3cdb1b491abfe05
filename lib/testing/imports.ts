import { rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Resolved } from "@/lib/domain/entitlements/resolved";
import type { Value } from "@/lib/domain/features";
import { readEntitlements } from "@/lib/http/api/reads";
import type { ImportOptions } from "@/lib/sync/imports/options";
import { type ImportReport, runImport } from "@/lib/sync/imports/run-import";
import { must, type World } from "./world";

export async function importFile(
  world: World,
  content: string | Buffer,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const file = path.join(os.tmpdir(), `entitlement-test-${crypto.randomUUID()}`);
  writeFileSync(file, content);
  return must(
    await runImport(world.operator, { path: file, fileName: "file.csv", options }).finally(() => rmSync(file)),
  );
}

/** What the company's product is told, now or at an instant. `has` is each feature's value. */
export async function entitlementsOf(
  world: World,
  externalId: string,
  at?: string | Date,
): Promise<Resolved & { has: Record<string, Value | null> }> {
  const resolved = must(
    await readEntitlements(world.operator, { externalId, at: at instanceof Date ? at.toISOString() : at }),
  );
  return { ...resolved, has: Object.fromEntries(resolved.entitlements.map(({ feature, value }) => [feature, value])) };
}
