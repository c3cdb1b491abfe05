import { hash } from "node:crypto";
import type { Digests, RowKind } from "./record";
import { canonical } from "./record";

const DIGEST_CHARACTERS = 22;

// biome-ignore lint/suspicious/noExplicitAny: a row comes typed from a writer, and as JSON from the comparison
type Row = Record<string, any>;

/** What gives rights, entitlements or money, and the fields of each that the log vouches for. */
const DIGESTED: Record<RowKind, (row: Row) => unknown[]> = {
  // A gift that has no value leaves the last two out, as it does in the records that release 0.1.0 wrote.
  grant: (row) => [
    ...[row.accountId, row.feature, row.quantity, row.startsAt, row.endsAt, row.revokedAt],
    ...(row.paid || (row.value ?? null) !== null ? [row.value, row.paid] : []),
  ],
  term: (row) => [
    ...[row.accountId, row.plan, row.source, row.seats, row.canceled, row.startsAt, row.endsAt],
    ...[row.paidUntil, row.subscription, Boolean(row.givenHere)],
    ...(row.contract ? [canonical(row.contract)] : []),
  ],
  // A quantity of one is left out, as it is in the records that release 0.1.0 wrote.
  "add-on": (row) => [
    ...[row.accountId, row.addOn, row.startsAt, row.endsAt, row.subscription],
    ...(row.quantity === 1 ? [] : [row.quantity]),
  ],
  "kept-plan": (row) => [row.accountId, row.plan, row.version, row.startsAt, row.endsAt],
  membership: (row) => [row.accountId, row.personId, row.roles, row.startsAt, row.endsAt],
  hold: (row) => [row.accountId, row.startsAt, row.endsAt],
  block: (row) => [row.accountId, row.feature, row.startsAt, row.endsAt],
  /** Under the account's id. */
  schedule: (row) => [row.plan, row.at],
  credit: (row) => [
    ...[row.accountId, row.claim, row.key, row.amount, row.currency, row.ledger, row.customer, row.state],
    ...(row.update ? [canonical(row.update)] : []),
  ],
  /** All of one user's, under their id. */
  "user-roles": (row) => [row.level, row.roles.map(({ role, endsAt }: Row) => [role, endsAt]).sort()],
};

/** SHA-256 of the JSON list of the fields, cut to 132 bits. A date counts as its ISO form, and what is missing as null. */
export function digestOf(kind: RowKind, row: object): string {
  return hash("sha256", JSON.stringify(DIGESTED[kind](row)), "base64url").slice(0, DIGEST_CHARACTERS);
}

/**
 * Rows as a write leaves them, and as it found them. One that is only `before` was deleted. What was found goes on
 * record too, or the next honest write to a row that was tampered with would vouch for it.
 */
export function digestsOf(kind: RowKind, after: { id: string }[], before: { id: string }[] = []): Digests {
  const found = new Map(before.map((row) => [row.id, digestOf(kind, row)]));
  const written = after.map((row): Digests[number][1][number] => {
    const [digest, was] = [digestOf(kind, row), found.get(row.id)];
    found.delete(row.id);
    return was ? [row.id, digest, was] : [row.id, digest];
  });
  for (const [id, was] of found) written.push([id, null, was]);
  return written.length > 0 ? [[kind, written]] : [];
}
