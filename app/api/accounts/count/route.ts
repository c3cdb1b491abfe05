import { accountQueryIn } from "@/lib/http/web/account-query";
import { activeActor } from "@/lib/http/web/current-actor";
import { jsonResponse } from "@/lib/http/web/http";
import { countAccounts } from "@/lib/records/queries/totals";

/** The accounts page asks for its count apart, so that its rows do not wait for it. */
export async function GET(request: Request): Promise<Response> {
  const { actor, me } = await activeActor("browser");
  if (!me.ok) return jsonResponse(me);
  return jsonResponse(
    await countAccounts(actor, accountQueryIn(Object.fromEntries(new URL(request.url).searchParams))),
  );
}
