import { searchAccounts } from "@/lib/accounts/search-accounts";
import { ok } from "@/lib/operation/result";
import { activeActor } from "@/lib/web/current-actor";
import { jsonResponse } from "@/lib/web/http";

/** Suggestions for the command palette and for slash commands. */
export async function GET(request: Request): Promise<Response> {
  const { actor, me } = await activeActor("browser");
  if (!me.ok) return jsonResponse(me);
  const found = await searchAccounts(actor, { query: new URL(request.url).searchParams.get("q") ?? "" });
  return jsonResponse(
    found.ok ? ok(found.value.accounts.map(({ id, name, externalId }) => ({ id, name, externalId }))) : found,
  );
}
