import { giftsAsCsv, reportAsCsv } from "@/lib/desk/reports/csv";
import { activeActor } from "@/lib/http/web/current-actor";
import { textResponse } from "@/lib/http/web/http";
import { periodIn } from "@/lib/http/web/search-params";

/** The report's figures or, with `gifts`, a line for each thing that was given. */
export async function GET(request: Request): Promise<Response> {
  const { actor, me } = await activeActor("browser");
  if (!me.ok) return textResponse(me);
  const params = Object.fromEntries(new URL(request.url).searchParams);
  const [asCsv, fileName] = params.gifts ? [giftsAsCsv, "given.csv"] : [reportAsCsv, "report.csv"];
  return textResponse(await asCsv(actor, periodIn(params)), { fileName, type: "text/csv" });
}
