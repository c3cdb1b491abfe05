import { accountQueryIn } from "@/lib/http/web/account-query";
import { activeActor } from "@/lib/http/web/current-actor";
import { textResponse } from "@/lib/http/web/http";
import { accountsAsCsv } from "@/lib/records/queries/accounts-csv";

export async function GET(request: Request): Promise<Response> {
  const { actor, me } = await activeActor("browser");
  if (!me.ok) return textResponse(me);
  const query = accountQueryIn(Object.fromEntries(new URL(request.url).searchParams));
  return textResponse(await accountsAsCsv(actor, query), { fileName: "accounts.csv", type: "text/csv" });
}
