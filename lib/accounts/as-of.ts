import type { Catalog } from "@/lib/catalog/catalog";
import { loadCatalog } from "@/lib/catalog/load-catalog";
import { NOT_A_DATE } from "@/lib/operation/not-a-date";
import type { Op } from "@/lib/operation/operation";
import { ok, type Result } from "@/lib/operation/result";
import { readInstant } from "@/lib/time/calendar";

interface AsOf {
  at: Date;
  /** The catalog of that time. */
  catalog: Catalog;
  /** Set unless the question is about now. */
  asOf?: string;
}

/** The instant that a question is about, from a day, an instant or nothing. */
export async function readAsOf(op: Op, typed: string | undefined): Promise<Result<AsOf>> {
  const { now, timeZone, catalog } = await op.wording();
  const at = typed === undefined ? now : readInstant(typed, now, timeZone);
  if (!at || at.getUTCFullYear() < 1970 || at.getUTCFullYear() > 2999) return NOT_A_DATE;
  return ok(at === now ? { at, catalog } : { at, catalog: await loadCatalog(op.db, at), asOf: at.toISOString() });
}
