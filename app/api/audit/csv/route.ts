import { entriesAsCsv } from "@/lib/audit/reading/csv";
import { FILTER_NAMES } from "@/lib/audit/reading/filter";
import { activeActor } from "@/lib/web/current-actor";
import { textResponse } from "@/lib/web/http";
import { textParams } from "@/lib/web/search-params";

export async function GET(request: Request): Promise<Response> {
  const { actor, me } = await activeActor("browser");
  if (!me.ok) return textResponse(me);
  const filter = textParams(Object.fromEntries(new URL(request.url).searchParams), FILTER_NAMES);
  return textResponse(await entriesAsCsv(actor, filter), { fileName: "audit-log.csv", type: "text/csv" });
}
