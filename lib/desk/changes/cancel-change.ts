import { ok, refuse } from "@/lib/base/result";
import { operation } from "@/lib/kernel/operation/operation";
import { isPending, lockOwnChange, moveChange } from "./change";

/** Withdraws a change that is prepared, awaiting approval or upcoming. */
export const cancelChange = operation(
  { name: "change.cancel", needs: "case.work", kind: "write", audit: "optional" },
  async (op, { changeId }: { changeId: string }) => {
    const locked = await lockOwnChange(op, changeId);
    if (!locked.ok) return locked;
    const { change } = locked.value;
    if (change.state === "applied")
      return refuse("change.applied", "This change was already applied, so it cannot be canceled.");
    if (change.state === "paying")
      return refuse("change.paying", "This may have reached billing, so it cannot be canceled.");
    if (isPending(change) || change.state === "upcoming") await moveChange(op, change, "canceled");
    return ok(null);
  },
);

/** For a card that its conversation has corrected. One that was confirmed, or replaced meanwhile, is left as it is. */
export const withdrawCard = operation(
  { name: "change.withdraw-card", needs: "case.work", kind: "write", audit: "optional" },
  async (op, { changeId }: { changeId: string }) => {
    const locked = await lockOwnChange(op, changeId);
    if (!locked.ok) return locked;
    const withdrawn = locked.value.change.state === "prepared";
    if (withdrawn) await moveChange(op, locked.value.change, "canceled");
    return ok({ withdrawn });
  },
);
