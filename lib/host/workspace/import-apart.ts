import { fork } from "node:child_process";
import { statSync } from "node:fs";
import os from "node:os";
import { productPath } from "@/lib/base/process/product-path";
import type { Result } from "@/lib/base/result";
import type { Actor } from "@/lib/kernel/operation/actor";
import type { Settings } from "@/lib/kernel/workspace/settings";
import { type Import, type ImportReport, type Progress, runImport } from "@/lib/sync/imports/run-import";

/** A smaller file is read sooner than a process starts. */
const SMALL_BYTES = 32 * 1024;

export type Errand = Omit<Import, "onProgress"> & Pick<Actor, "who" | "channel" | "traceId"> & { settings: Settings };

/** A line of an import's account of itself. The last one is the result. */
export type ImportLine = { progress: Progress } | { result: Result<ImportReport> };

/**
 * Under `serve`, a large file is read and merged by a process of its own at the lowest priority, so that requests do not
 * wait for it. The embedded database runs on the serving thread whoever asks it, so there it would gain nothing.
 */
export function importApart(actor: Actor, { onProgress, ...file }: Import): Promise<Result<ImportReport>> {
  const {
    who,
    channel,
    traceId,
    workspace: { settings, driver },
  } = actor;
  if (!process.env.ENTITLEMENT_ASSISTANT_SERVES || driver === "embedded" || statSync(file.path).size < SMALL_BYTES)
    return runImport(actor, { ...file, onProgress });

  const child = fork(productPath("dist", "import-process.js"), { execArgv: [] });
  if (child.pid) os.setPriority(child.pid, os.constants.priority.PRIORITY_LOW);
  child.send({ ...file, who, channel, traceId, settings } satisfies Errand);
  return new Promise((resolve, reject) => {
    child.on("message", (line: ImportLine) => ("result" in line ? resolve(line.result) : onProgress?.(line.progress)));
    child
      .on("error", reject)
      .on("disconnect", () => reject(new Error("The import's process ended before the import did")));
  });
}
