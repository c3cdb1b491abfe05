import { createUIMessageStreamResponse } from "ai";
import { after } from "next/server";
import { streamOf } from "@/lib/base/streams";
import { openChat } from "@/lib/http/web/chat";
import { cookieActor } from "@/lib/http/web/current-actor";
import { refusalResponse } from "@/lib/http/web/http";

export async function POST(request: Request): Promise<Response> {
  const actor = await cookieActor("assistant");
  const reply = await openChat(actor, request);
  if (!reply.ok) return refusalResponse(reply);
  after(reply.value.finished.then(actor.workspace.audit.settled));
  return createUIMessageStreamResponse({ stream: streamOf(reply.value.parts), headers: reply.value.headers });
}
