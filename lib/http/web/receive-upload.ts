import { mkdtemp, open, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { logError } from "@/lib/base/process/log";
import { internalError, refuse } from "@/lib/base/result";
import { parseJson } from "@/lib/base/text/json";
import { type ImportLine, importApart } from "@/lib/host/workspace/import-apart";
import type { Actor } from "@/lib/kernel/operation/actor";
import { tooLarge } from "@/lib/sync/imports/files/open-sheets";
import { readSetting } from "@/lib/sync/imports/merge";
import { optionsSchema } from "@/lib/sync/imports/options";
import { refusalResponse } from "./http";

/**
 * Imports a request's body, and answers with a line of JSON for each step. The file lies in a private folder until the
 * import is over, which losing the connection does not bring about.
 */
export async function receiveUpload(
  actor: Actor,
  request: Request,
): Promise<{ response: Response; finished?: Promise<void> }> {
  const allowed = await readSetting(actor);
  if (!allowed.ok) return { response: refusalResponse(allowed) };
  const query = new URL(request.url).searchParams;
  const given = parseJson({ ok: true, value: Buffer.from(query.get("options") ?? "{}") });
  const options = optionsSchema.safeParse(given.ok && given.value);
  if (!options.success)
    return { response: refusalResponse(refuse("request.invalid", "The import's options could not be read.")) };

  const folder = await mkdtemp(path.join(os.tmpdir(), "entitlement-import-"));
  const cleanUp = () => rm(folder, { recursive: true, force: true });
  const file = path.join(/* turbopackIgnore: true */ folder, "upload");
  const { megabytes } = allowed.value;
  const fits = await save(request, file, megabytes * 2 ** 20).catch(() => undefined);
  if (!fits) {
    await cleanUp();
    if (fits === false) actor.workspace.gates.passes("importMegabytes", false);
    return {
      response: refusalResponse(refuse("import.too-large", `The file did not arrive whole. ${tooLarge(megabytes)}`)),
    };
  }

  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const send = (line: ImportLine) => void writer.write(`${JSON.stringify(line)}\n`).catch(() => {});
  const finished = importApart(actor, {
    path: file,
    fileName: query.get("name") ?? "",
    options: options.data,
    onProgress: (progress) => send({ progress }),
  })
    .catch((error) => {
      logError(error, "An import failed", { traceId: actor.traceId });
      return internalError(actor.traceId);
    })
    .then(async (result) => {
      await cleanUp();
      send({ result });
      writer.close().catch(() => {});
    });
  return {
    finished,
    response: new Response(readable, {
      headers: { "Content-Type": "application/x-ndjson", "Cache-Control": "no-store, no-transform" },
    }),
  };
}

/** False for a body that is past the limit. */
async function save({ body, headers }: Request, file: string, mostBytes: number): Promise<boolean> {
  if (Number(headers.get("content-length")) > mostBytes) return false;
  const handle = await open(file, "w");
  try {
    const reader = body?.getReader();
    for (let size = 0; reader; ) {
      const { done, value } = await reader.read();
      if (done) break;
      size += value.length;
      if (size > mostBytes) return false;
      await handle.appendFile(value);
    }
    return true;
  } finally {
    await handle.close();
  }
}
