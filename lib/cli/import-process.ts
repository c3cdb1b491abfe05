import { once } from "node:events";
import type { Errand, ImportLine } from "@/lib/host/workspace/import-apart";
import { openWorkspace } from "@/lib/host/workspace/open-workspace";
import { runImport } from "@/lib/sync/imports/run-import";

// The process that `importApart` starts. If the server goes, so does this, and the database takes back what was not committed.

process.on("disconnect", () => process.exit());
const send = (line: ImportLine) => new Promise((sent) => process.send?.(line, undefined, undefined, sent));

const [{ settings, who, channel, traceId, ...file }] = (await once(process, "message")) as [Errand];
const workspace = await openWorkspace(settings, { migrating: false });
const result = await runImport(
  { workspace, who, channel, traceId },
  { ...file, onProgress: (progress) => send({ progress }) },
);
await workspace.close();
await send({ result });
process.exit();
