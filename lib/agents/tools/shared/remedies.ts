import { minus } from "@/lib/base/decimal";
import { formatNumber } from "@/lib/base/text/phrases";
import type { Remedy } from "@/lib/domain/entitlements/reasons";
import { roleNames, type Wording } from "@/lib/domain/entitlements/wording";
import type { Step } from "../call";
import type { AccessAnswer } from "./access-answer";

const DAYS = 7;

interface Answer {
  account: string;
  person?: string | null;
  feature?: string;
  remedies: Remedy[];
  asOf?: string;
}

/** A button for each remedy that a tool can prepare. The card that it makes can be adjusted. */
export function remedySteps({ account, person, feature, remedies, asOf }: Answer, wording: Wording): Step[] {
  if (asOf || remedies.some(({ kind }) => kind === "release-hold")) return [];
  return remedies.flatMap((remedy): Step | Step[] => {
    const offer = (label: string, tool: string, input: object): Step => ({
      label,
      slot: remedySlot(remedy),
      call: { tool, input: { account, ...input } },
    });
    if (remedy.kind === "grant") return offer(`Grant for ${DAYS} days`, "prepare_grant", { feature, days: DAYS });
    if (remedy.kind === "top-up")
      return offer("Top up", "prepare_grant", { feature, quantity: remedy.quantity, days: DAYS });
    if (remedy.kind === "current-version") return offer("Move to it", "prepare_plan_change", { plan: remedy.plan });
    if (remedy.kind === "courtesy") return offer(`Cover for ${DAYS} days`, "prepare_courtesy", { days: DAYS });
    if (remedy.kind === "plan" && !remedy.needsLevel)
      return offer(`Trial for ${DAYS} days`, "prepare_plan_change", { plan: remedy.plan, days: DAYS });
    if (remedy.kind === "add-on") return offer("Add under a contract", "prepare_add_on", { addOn: remedy.addOn });
    if (remedy.kind !== "role" || !person) return [];
    return remedy.roles.map((give) =>
      offer(`Give ${roleNames([give], wording)[0]}`, "prepare_role_change", { person, give }),
    );
  });
}

/** Where there is room, but not for as many as were asked about. */
export function shortfallStep({ account, feature, allowed, use, asked, asOf }: AccessAnswer): Step[] {
  const left = use?.remaining;
  if (asOf || !allowed || use?.overage || typeof left !== "number" || (asked?.more ?? 0) <= left) return [];
  const quantity = minus(asked?.more ?? 0, left);
  const call = { tool: "prepare_grant", input: { account, feature, quantity, days: DAYS } };
  return [{ label: `Grant ${formatNumber(quantity)} more for ${DAYS} days`, call }];
}

export function remedySlot(remedy: Remedy): string {
  return remedy.kind === "add-on" ? `add-on:${remedy.addOn}` : remedy.kind;
}
