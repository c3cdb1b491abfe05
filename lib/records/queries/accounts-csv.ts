import { must, ok, type Result } from "@/lib/base/result";
import { csvStream } from "@/lib/base/text/csv";
import type { QueryText } from "@/lib/domain/queries/query";
import type { Actor } from "@/lib/kernel/operation/actor";
import { beginExport, exportPage } from "./export-accounts";
import type { Miss } from "./match-list";

const PAGE = 500;

/** Every account that a query matches, in its order. `onMiss` hears of each name that matched no account, or several. */
export async function accountsAsCsv(
  actor: Actor,
  text: QueryText,
  onMiss: (miss: Miss) => void = () => {},
): Promise<Result<ReadableStream<Uint8Array>>> {
  const begun = await beginExport(actor, text);
  if (!begun.ok) return begun;
  const { ids, asked, headings, misses } = begun.value;
  misses.forEach(onMiss);
  async function* pages() {
    for (let start = 0; start < ids.length; start += PAGE)
      yield must(await exportPage(actor, { ids: ids.slice(start, start + PAGE), ...asked }));
  }
  return ok(csvStream(headings, pages()));
}
