import { after } from "next/server";
import { receiveUpload } from "@/lib/imports/receive-upload";
import { activeActor } from "@/lib/web/current-actor";
import { refusalResponse } from "@/lib/web/http";

export async function POST(request: Request): Promise<Response> {
  const { actor, me } = await activeActor("browser");
  if (!me.ok) return refusalResponse(me);
  const { response, finished } = await receiveUpload(actor, request);
  if (finished) after(finished);
  return response;
}
