import { and, eq, isNotNull, notInArray } from "drizzle-orm";
import { credits } from "@/db/schema";
import type { Op } from "@/lib/kernel/operation/op";
import type { Account } from "@/lib/records/accounts/load-account";
import { livemodeOf } from "./mode";

/** The subscription in which an account's changes are made. With two, nobody has said which one a change means. */
export function stripeSubscriptionOf(op: Op, { standing }: Account): string | undefined {
  if (!op.rules.stripeWrites || livemodeOf(op.actor.workspace.settings) === undefined) return undefined;
  const [only, another] = new Set(
    standing.covering.flatMap(({ subscription }) => (subscription?.startsWith("stripe:") ? subscription : [])),
  );
  return another ? undefined : only;
}

/** One change goes at a time, so that each is worked out from what the last has left. */
export async function isWithStripe(op: Op, accountId: string): Promise<boolean> {
  const isOpen = and(
    eq(credits.accountId, accountId),
    isNotNull(credits.update),
    notInArray(credits.state, ["paid", "unpaid"]),
  );
  return (await op.db.$count(credits, isOpen)) > 0;
}
