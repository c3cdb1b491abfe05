import { answerPoll, pollKey } from "@/lib/http/live/idle-polls";
import { cookieActor } from "@/lib/http/web/current-actor";
import { jsonResponse } from "@/lib/http/web/http";

export async function GET(request: Request): Promise<Response> {
  const watch = new URL(request.url).searchParams.get("watch") ?? "";
  return jsonResponse(
    await answerPoll(await cookieActor(), watch, pollKey(request.headers.get("cookie"), request.url)),
  );
}
