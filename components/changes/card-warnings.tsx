import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { FailedVerifications } from "@/components/accounts/failed-verifications";
import type { Card } from "@/lib/changes/cards";
import type { Wording } from "@/lib/entitlements/wording";

/** What to know before saying yes. */
export function CardWarnings({
  card: { state, failedVerifications, nobodyCanApprove },
  wording,
}: {
  card: Card;
  wording: Wording;
}): ReactNode {
  const failures = state === "prepared" || state === "awaiting-approval" ? failedVerifications : [];
  if (failures.length === 0 && !nobodyCanApprove) return null;
  return (
    <div className="flex gap-2 bg-warn-soft px-3.5 py-2 text-warn">
      <TriangleAlert size={14} className="mt-[3px]" role="img" aria-label="Warning" />
      <div className="grid gap-1">
        <FailedVerifications failures={failures} wording={wording} />
        {nobodyCanApprove && (
          <p>
            Nobody could {state === "paying" ? "settle" : "approve"} this at present: it takes an active approver who
            neither prepared nor confirmed it.
          </p>
        )}
      </div>
    </div>
  );
}
