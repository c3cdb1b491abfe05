import { must, ok, type Result, type ValueOf } from "@/lib/base/result";
import { csvStream } from "@/lib/base/text/csv";
import { canonical } from "@/lib/kernel/audit/record";
import { leafHash } from "@/lib/kernel/audit/tree/merkle";
import type { Actor } from "@/lib/kernel/operation/actor";
import { publicUrl } from "@/lib/kernel/workspace/settings";
import type { Filter } from "./filter";
import type { NamedEntry } from "./find-entries";
import { exportEntries } from "./list-entries";

const COLUMNS: Record<string, (entry: NamedEntry, appUrl: string) => string | number | undefined> = {
  Entry: ({ seq }) => seq,
  "Time (UTC)": ({ record }) => record.at,
  Who: ({ by }) => by,
  "Who (id)": ({ record: { actor } }) => ("id" in actor ? actor.id : actor.kind),
  Channel: ({ record }) => record.channel,
  Client: ({ client }) => client,
  Event: ({ record }) => record.event.type,
  "What happened": ({ phrase }) => phrase,
  Detail: ({ detail }) => detail,
  Account: ({ account }) => account?.name,
  "Account (id)": ({ account }) => account?.externalId,
  Decision: ({ record }) => record.decision?.outcome,
  "Unmet policies": ({ record }) => record.decision?.unmet.join(" "),
  "Policy version": ({ record }) => record.policyVersion,
  "Trace id": ({ record }) => record.traceId,
  // In hex, since base64 can begin with a plus sign.
  "Hash (hex)": ({ text }) => leafHash(text).toString("hex"),
  "Event (JSON)": ({ record }) => canonical(record.event),
  Change: ({ change }) => change?.title,
  "Change (id)": ({ change }) => change?.id,
  "Asked by": ({ change }) => change?.askedBy,
  "Confirmed by": ({ change }) => change?.confirmedBy,
  "Approved by": ({ change }) => change?.approvedBy,
  "Denied by": ({ change }) => change?.deniedBy,
  "Under policy": ({ change }) => change?.policy?.words,
  "Change's entries": ({ change }) => change?.entries.map(({ seq }) => seq).join(" "),
  "Change's link": ({ change }, appUrl) => change && `${appUrl}/audit?change=${change.id}`,
};

/** The entries that match, newest first, a page in memory at a time. A failure on the way breaks the download off. */
export async function entriesAsCsv(actor: Actor, filter: Filter): Promise<Result<ReadableStream<Uint8Array>>> {
  const first = await exportEntries(actor, filter);
  if (!first.ok) return first;
  const appUrl = publicUrl(actor.workspace.settings);
  async function* pages(start: ValueOf<typeof exportEntries>) {
    for (let page = start; ; page = must(await exportEntries(actor, { ...filter, before: page.next }))) {
      yield page.entries.map((entry) => Object.values(COLUMNS).map((cell) => cell(entry, appUrl)));
      if (page.next === undefined) return;
    }
  }
  return ok(csvStream(Object.keys(COLUMNS), pages(first.value)));
}
