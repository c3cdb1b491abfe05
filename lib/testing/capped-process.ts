import { existsSync, ReadStream, readFileSync } from "node:fs";
import { InflateRaw } from "node:zlib";
import { StartupError } from "@/lib/base/process/startup-error";
import type { Result } from "@/lib/base/result";
import { readTextFile } from "@/lib/base/text/text-file";
import { readCatalog } from "@/lib/domain/catalog/read-catalog";
import { signerOf } from "@/lib/kernel/audit/tree/checkpoint";
import { checkProof } from "@/lib/kernel/audit/tree/proof-text";
import { readKept } from "@/lib/kernel/audit/verify/kept-checkpoints";
import { readSmall } from "@/lib/kernel/audit/verify/lines";
import { verifyExport } from "@/lib/kernel/audit/verify/verify-export";
import { faultText, Unreadable } from "@/lib/sync/imports/fault";
import { openSheets } from "@/lib/sync/imports/files/open-sheets";
import { accountsKind } from "@/lib/sync/imports/kinds/accounts";
import type { ImportKind } from "@/lib/sync/imports/kinds/kind";
import { findLayout } from "@/lib/sync/imports/layout";
import type { KindName } from "@/lib/sync/imports/options";
import type { World } from "./world";

// Hands one input at a time to the product's readers, and reports what they said and what that took. A test starts it
// under a cap on memory. The database opens only for a request, so that it does not hide what reading a file takes.

const taken = { read: 0, inflated: 0 };
for (const [measure, { prototype }] of [
  ["read", ReadStream],
  ["inflated", InflateRaw],
] as const) {
  const { push } = prototype;
  prototype.push = function (chunk, encoding) {
    taken[measure] += chunk?.length ?? 0;
    return push.call(this, chunk, encoding);
  };
}

const { verifier } = signerOf(Buffer.alloc(32));
const said = (result: Result<unknown>) => (result.ok ? "accepted" : result.message);

let opening: Promise<World> | undefined;
const world = () => (opening ??= import("./world").then(({ openWorld }) => openWorld()));

/** With no text, a body that never ends. */
function requestOf(path: string, text?: string, headers = {}): Request {
  const endless = new ReadableStream({
    pull(stream) {
      if (text === undefined) taken.read += 65_536;
      stream.enqueue(Buffer.alloc(65_536, " "));
    },
  });
  const init = { method: "PUT", headers, body: text ?? endless, duplex: "half" };
  return new Request(`http://127.0.0.1${path}`, init);
}

const READERS: Record<string, (input: string) => Promise<string>> = {
  async table(file) {
    const { sheet } = await findLayout(await openSheets(file, {}, () => {}), {
      kinds: { accounts: accountsKind } as unknown as Record<KindName, ImportKind>,
      metadataKey: "",
      options: { kind: "accounts" },
    });
    for await (const _ of sheet.rows());
    return "accepted";
  },
  catalog: async (file) => said(readCatalog(readTextFile(file))),
  pastedCatalog: async (text) => said(readCatalog(text)),
  async policyCases(file) {
    const { runPolicyCases } = await import("@/lib/kernel/policy/policy-cases");
    const { readPolicySet } = await import("@/lib/kernel/policy/policy-set");
    runPolicyCases(readPolicySet("policies"), [file]);
    return "accepted";
  },
  async proof(file) {
    const text = await readSmall(file);
    return said(text.ok ? checkProof(text.value, verifier) : text);
  },
  checkpoints: async (file) => said(await readKept([file], verifier)),
  async export(folder) {
    const verified = await verifyExport(folder, { verifier });
    return (verified.ok && verified.value.fault?.message) || said(verified);
  },

  async api(text) {
    const [{ answerApiRequest }, { newKey, senderOf }] = [await import("@/lib/http/api/router"), await import("./api")];
    const request = requestOf("/api/v1/accounts/kiln", text, {
      authorization: `Bearer ${await newKey(await world())}`,
    });
    return (await answerApiRequest(senderOf(await world(), request), request)).body ?? "";
  },
  async upload() {
    const { receiveUpload } = await import("@/lib/http/web/receive-upload");
    return (await receiveUpload((await world()).operator, requestOf("/api/import"))).response.text();
  },
  async message(text) {
    const { runTurn } = await import("@/lib/agents/assistant/run-turn");
    return said(await runTurn((await world()).as("alex", "assistant"), { text }));
  },
  async search(query) {
    const { searchAccounts } = await import("@/lib/records/accounts/search-accounts");
    return said(await searchAccounts((await world()).as("alex"), { query }));
  },
};

function refusalIn(error: unknown): string {
  if (error instanceof Unreadable) return faultText({ ...error.more, message: error.message });
  if (error instanceof StartupError) return error.message;
  throw error;
}

/** On Linux `maxRSS` starts at the size of the parent process, and this figure does not. */
function peakBytes(): number {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  return Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? process.resourceUsage().maxRSS) * 1024;
}

process.on("message", async ({ reader, input }: { reader: string; input: string }) => {
  // What one input left behind would otherwise count towards the next one's peak.
  globalThis.gc?.();
  Object.assign(taken, { read: 0, inflated: 0 });
  const answer = await READERS[reader]?.(input).catch(refusalIn);
  process.send?.({ answer, ...taken, peak: peakBytes() });
});
process.on("disconnect", async () => {
  await (await opening)?.close();
  process.exit();
});
