import { toResponse } from "@/lib/http/api/exchange";
import { evaluateFlags } from "@/lib/http/api/ofrep";
import { keyActor } from "@/lib/http/web/key-actor";

export async function POST(
  request: Request,
  { params }: RouteContext<"/ofrep/v1/evaluate/flags/[key]">,
): Promise<Response> {
  return toResponse(await evaluateFlags(await keyActor(request), request, (await params).key));
}
