import { z } from "zod";
import { stopTurn } from "@/lib/assistant/stop-turn";
import { activeActor } from "@/lib/web/current-actor";
import { jsonResponse, parseJson, readBody } from "@/lib/web/http";

const schema = z.object({ caseId: z.string() }).catch({ caseId: "" });

export async function POST(request: Request): Promise<Response> {
  const { actor, me } = await activeActor("browser");
  const body = me.ok ? parseJson(await readBody(request, actor)) : me;
  return jsonResponse(body.ok ? await stopTurn(actor, schema.parse(body.value)) : body);
}
