import { proveInclusion } from "@/lib/audit/tree/proofs";
import { refuse } from "@/lib/operation/result";
import { activeActor } from "@/lib/web/current-actor";
import { textResponse } from "@/lib/web/http";
import { indexParam } from "@/lib/web/search-params";

export async function GET(request: Request): Promise<Response> {
  const { actor, me } = await activeActor("browser");
  if (!me.ok) return textResponse(me);
  const seq = indexParam(new URL(request.url).searchParams.get("entry"));
  if (seq === undefined) return textResponse(refuse("request.invalid", "Give the entry's number as “entry”."));
  return textResponse(await proveInclusion(actor, seq), { fileName: `entry-${seq}.tlog-proof` });
}
