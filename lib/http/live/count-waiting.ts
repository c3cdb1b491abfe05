import { bulkChanges, cases } from "@/db/schema";
import { ok } from "@/lib/base/result";
import { countToDecide } from "@/lib/desk/approvals/view-inbox";
import { bulkWaitsForActor } from "@/lib/desk/bulk/view-bulk";
import { isUnassigned } from "@/lib/desk/cases/release-cases";
import { countUnread } from "@/lib/desk/notices/list-notices";
import { countOffers } from "@/lib/desk/workers/view-offers";
import { operation } from "@/lib/kernel/operation/operation";

/** The counts in the navigation. */
export const countWaiting = operation(
  { name: "page.counts", needs: "sign-in", kind: "read", audit: "optional" },
  async (op) => {
    const inbox = op.may({ action: "case.oversee" })
      ? (await countToDecide(op)) +
        (await op.db.$count(bulkChanges, bulkWaitsForActor(op))) +
        (await op.db.$count(cases, isUnassigned))
      : 0;
    return ok({ inbox: inbox + (await countOffers(op)), notices: await countUnread(op) });
  },
);
