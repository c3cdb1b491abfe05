import { toResponse } from "@/lib/http/api/exchange";
import { answerApiRequest } from "@/lib/http/api/router";
import { keyActor } from "@/lib/http/web/key-actor";

async function handle(request: Request): Promise<Response> {
  return toResponse(await answerApiRequest(await keyActor(request), request));
}

export { handle as GET, handle as PUT, handle as POST, handle as PATCH, handle as DELETE };
