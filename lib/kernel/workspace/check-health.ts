import { ok, type Refusal, type Result, refuse } from "@/lib/base/result";
import type { Actor } from "../operation/actor";

export const UNAVAILABLE: Refusal = {
  ...refuse("database.unavailable", "The database is not answering. Try again in a moment."),
  retryAfterSeconds: 5,
};

/** The embedded database is in this process, so it can be busy and never away. */
export async function checkHealth({ workspace: { driver, watch } }: Actor): Promise<Result<{ status: "ok" }>> {
  return driver === "embedded" || (await watch.isUp()) ? ok({ status: "ok" }) : UNAVAILABLE;
}
