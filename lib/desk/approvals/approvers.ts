import type { Change } from "@/lib/desk/changes/change";
import type { PolicyQuestion } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { type Colleague, loadColleagues } from "@/lib/staff/users/colleagues";

type Asking = Pick<Change, "preparedBy" | "confirmedBy">;
type Deciding = "approval.decide" | "credit.settle";

export function decisionQuestion(
  { preparedBy, confirmedBy }: Asking,
  { resource }: Pick<Account, "resource">,
  action: Deciding = "approval.decide",
): PolicyQuestion {
  return {
    action,
    resource,
    context: { requester: preparedBy, confirmer: confirmedBy ?? undefined },
  };
}

/** Everyone whom the policy would let decide on this change now. */
export async function approversOf(
  op: Op,
  change: Asking,
  account: Pick<Account, "resource">,
  action?: Deciding,
): Promise<Colleague[]> {
  const question = decisionQuestion(change, account, action);
  return (await loadColleagues(op)).filter(
    (user) => op.may({ action: "case.oversee" }, user) && op.may(question, user),
  );
}
