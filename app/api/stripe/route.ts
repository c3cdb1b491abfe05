import { receiveStripeEvent } from "@/lib/stripe/receive-event";
import { jsonResponse, readBody } from "@/lib/web/http";
import { keyActor } from "@/lib/web/key-actor";

export async function POST(request: Request): Promise<Response> {
  const actor = await keyActor(request);
  const body = await readBody(request, actor);
  return jsonResponse(
    body.ok ? await receiveStripeEvent(actor.workspace, body.value, request.headers.get("stripe-signature")) : body,
  );
}
