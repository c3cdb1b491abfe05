import type { NextRequest } from "next/server";
import { handlers } from "@/lib/web/auth";
import { cookieActor } from "@/lib/web/current-actor";
import { readBody, refusalResponse } from "@/lib/web/http";
import { fromAnotherSite } from "@/lib/web/origin";

export const { GET } = handlers;

export async function POST(request: NextRequest): Promise<Response> {
  const actor = await cookieActor();
  const body = fromAnotherSite(request.headers, actor.workspace) ?? (await readBody(request.clone(), actor));
  return body.ok ? handlers.POST(request) : refusalResponse(body);
}
