import { latestCheckpoint } from "@/lib/audit/tree/proofs";
import { cookieActor } from "@/lib/web/current-actor";
import { textResponse } from "@/lib/web/http";

export async function GET(): Promise<Response> {
  return textResponse(await latestCheckpoint(await cookieActor()));
}
