import { type AuditEvent, EVENT_PHRASES } from "@/lib/kernel/audit/events";
import type { AuditRecord } from "@/lib/kernel/audit/record";

const OUTCOMES: Partial<Record<AuditEvent["type"], string>> = {
  "change.applied": "was applied",
  "change.paying": "went to the ledger",
  "change.stale": "was out of date",
  "change.refused": "ended as refused",
};

/**
 * What an entry's actor did, given its change's trail up to that entry. A change's rows are written by whoever decides it
 * last, or next touches the account once it is due, and neither of them is the one who gave or took anything.
 */
export function phraseOf(
  { event: { type }, operation }: AuditRecord,
  trail: { confirmedBy?: string; deniedBy?: string; isApplied?: boolean },
): string {
  const own = EVENT_PHRASES[type];
  if (trail.isApplied && !/^(credit|change)\./.test(type)) return `carried out a scheduled change, which ${own}`;
  if (operation !== "approval.decide") return own;
  const decided = `${trail.deniedBy ? "denied" : "approved"} ${trail.confirmedBy ? `${trail.confirmedBy}'s` : "a"} request`;
  return type.startsWith("approval.") ? decided : `${decided}, which ${OUTCOMES[type] ?? own}`;
}
