import { ok } from "@/lib/operation/result";
import { cookieActor } from "@/lib/web/current-actor";
import { textResponse } from "@/lib/web/http";

export async function GET(): Promise<Response> {
  const { keys } = (await cookieActor()).workspace;
  return textResponse(ok(`${keys.signer.verifier.text}\n`));
}
