"use server";

import { z } from "zod";
import type { Verification } from "@/lib/audit/verify/verification";
import { verifyChain } from "@/lib/audit/verify/verify-chain";
import type { Result } from "@/lib/operation/result";
import { act } from "@/lib/web/action";

export async function verifyAction(): Promise<Result<Verification>> {
  return act(z.void(), undefined, async (actor) => {
    const verified = await verifyChain(actor, {});
    // The page that follows shows the last verification that is sealed.
    await actor.workspace.audit.settled();
    return verified;
  });
}
