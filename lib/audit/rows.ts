import { hash } from "node:crypto";
import type { AuditEvent } from "./events";
import type { AuditRecord, Digests, RowKind } from "./record";

/** What gives rights or entitlements, and the fields of each that the log vouches for. */
const VOUCHED = {
  grant: ["accountId", "feature", "quantity", "startsAt", "endsAt"],
  term: ["accountId", "plan", "source", "seats", "canceled", "startsAt", "endsAt"],
  "add-on": ["accountId", "addOn", "startsAt", "endsAt"],
  membership: ["accountId", "personId", "roles", "startsAt", "endsAt"],
  hold: ["accountId", "startsAt", "endsAt"],
  /** By the account's id. */
  schedule: ["plan", "at"],
  /** All of one user's, by their id. */
  "user-roles": ["roles", "level"],
} as const satisfies Record<RowKind, string[]>;

type Vouched<Kind extends RowKind> = Partial<Record<(typeof VOUCHED)[Kind][number], unknown>>;

const DIGEST_CHARACTERS = 22;

/** SHA-256 of the JSON list of the fields, cut to 132 bits. A date counts as its ISO form, so a row and its event agree. */
export function digestOf<Kind extends RowKind>(kind: Kind, row: Vouched<Kind>): string {
  const fields: readonly (keyof Vouched<Kind>)[] = VOUCHED[kind];
  return hash("sha256", JSON.stringify(fields.map((field) => row[field])), "base64url").slice(0, DIGEST_CHARACTERS);
}

/** For rows that were written in bulk, where a record for each would cost more than the rows. */
export function digestsOf<Kind extends RowKind>(
  kind: Kind,
  written: (Vouched<Kind> & { id: string })[],
  deleted: string[] = [],
): Digests {
  const rows = [
    ...written.map((row): [string, string] => [row.id, digestOf(kind, row)]),
    ...deleted.map((id): [string, null] => [id, null]),
  ];
  return rows.length > 0 ? [[kind, rows]] : [];
}

export type Claim = [kind: RowKind, id: string, digest: string | null];

/** What a record says that rows are from then on, in order. A null digest says that the row is gone. */
export function claimsOf({ rows = [], event }: AuditRecord): Claim[] {
  return [...rows.flatMap(([kind, some]) => some.map((row): Claim => [kind, ...row])), ...claimsIn(event)];
}

function claimsIn(event: AuditEvent): Claim[] {
  if (event.type === "grant.expired" || event.type === "term.expired") return [];
  const isGone = event.type.endsWith(".dropped") || event.type === "schedule.cleared";
  const claim = <Kind extends RowKind>(kind: Kind, id: string, row: Vouched<Kind>): Claim[] => [
    [kind, id, isGone ? null : digestOf(kind, row)],
  ];
  if ("grantId" in event) return claim("grant", event.grantId, event);
  if ("termId" in event) return claim("term", event.termId, event);
  if ("addOnId" in event) return claim("add-on", event.addOnId, event);
  if ("membershipId" in event) return claim("membership", event.membershipId, event);
  if ("holdId" in event) return claim("hold", event.holdId, event);
  if (event.type === "schedule.set") return claim("schedule", event.accountId, event);
  if (event.type === "schedule.cleared") return claim("schedule", event.accountId, {});
  return event.type === "user.roles-set" ? claim("user-roles", event.userId, rolesVouched(event)) : [];
}

export function rolesVouched({
  roles,
  level,
}: {
  roles: { role: string; endsAt: Date | string | null }[];
  level: number;
}): Vouched<"user-roles"> {
  return {
    level,
    roles: roles.toSorted((a, b) => a.role.localeCompare(b.role)).map(({ role, endsAt }) => [role, endsAt]),
  };
}
