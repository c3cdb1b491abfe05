import { proveConsistency } from "@/lib/audit/tree/proofs";
import { refuse } from "@/lib/operation/result";
import { cookieActor } from "@/lib/web/current-actor";
import { textResponse } from "@/lib/web/http";
import { indexParam } from "@/lib/web/search-params";

export async function GET(request: Request): Promise<Response> {
  const params = new URL(request.url).searchParams;
  const [from, to] = [indexParam(params.get("from")), indexParam(params.get("to"))];
  return textResponse(
    from === undefined || (params.has("to") && to === undefined)
      ? refuse("request.invalid", "Give the older checkpoint's size as “from”, and perhaps the newer one's as “to”.")
      : await proveConsistency(await cookieActor(), { from, to }),
  );
}
