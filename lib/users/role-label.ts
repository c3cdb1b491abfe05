import type { Role } from "@/lib/policy/policy";
import { capitalize } from "@/lib/text/phrases";
import { formatLastDay } from "@/lib/time/format";
import type { HeldRole } from "./roles";

/** "Representative, level 1 · Auditor" */
export function roleLabel(roles: Role[], level = 0): string {
  const labels = roles.map((role) => (role === "representative" ? `Representative, level ${level}` : capitalize(role)));
  return labels.join(" · ") || "No role";
}

/** "Representative, level 1 · Approver until 4 January 2027" */
export function heldRolesLabel({ roles, level }: { roles: HeldRole[]; level: number }, timeZone: string): string {
  const labels = roles.map(
    ({ role, endsAt }) => roleLabel([role], level) + (endsAt ? ` until ${formatLastDay(endsAt, timeZone)}` : ""),
  );
  return labels.join(" · ") || roleLabel([]);
}
