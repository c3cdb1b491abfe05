import { bulkAsCsv } from "@/lib/desk/bulk/view-bulk";
import { activeActor } from "@/lib/http/web/current-actor";
import { textResponse } from "@/lib/http/web/http";
import { textParam } from "@/lib/http/web/search-params";

export async function GET(request: Request): Promise<Response> {
  const { actor, me } = await activeActor("browser");
  if (!me.ok) return textResponse(me);
  const id = textParam(new URL(request.url).searchParams.get("id"));
  return textResponse(await bulkAsCsv(actor, id), { fileName: "bulk-change.csv", type: "text/csv" });
}
