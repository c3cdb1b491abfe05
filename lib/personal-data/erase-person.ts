import { and, eq, gt, inArray, isNull, or } from "drizzle-orm";
import { cases, changes, deliveries, erasures, failedVerifications, memberships, people } from "@/db/schema";
import { personRow } from "@/lib/accounts/rows";
import { type Case, lockCase } from "@/lib/cases/case";
import { clearCase } from "@/lib/cases/clear-case";
import { moveChange, pendingIn } from "@/lib/changes/change";
import { lockAccounts, takeTurn } from "@/lib/customers/locks";
import { type Op, operation } from "@/lib/operation/operation";
import { ok, refuse } from "@/lib/operation/result";
import { changesAbout, deliveriesAbout, findHeld, type Held, hadAsContact, readEmailHash } from "./held";

const ERASED_TEXT = "Erased";

/**
 * Takes a person's name and email out for good, with the text of the cases in which they were the contact. Their row
 * stays under a stand-in, so that what was given, the seats of the past and the audit chain all stay as they were.
 */
export const erasePerson = operation(
  { name: "person.erase", needs: "workspace.manage", kind: "write" },
  async (op, { email }: { email: string }) => {
    const busy = await takeTurn(op);
    if (busy) return busy;
    const found = await findHeld(op, email);
    if (!found.ok) return found;
    const person = found.value;

    // Cases come first in the order of locks. Whoever is making them a contact just now holds their row, so the cases are read again after it.
    const lockTheirs = () =>
      op.db.select().from(cases).where(hadAsContact(op, person)).orderBy(cases.id).for("no key update");
    await lockTheirs();
    await op.db.select({ id: people.id }).from(people).where(eq(people.id, person.id)).for("update");
    const theirs = await lockTheirs();
    for (const one of theirs) await eraseText(op, one);
    await cancelRoleChanges(op, person);
    await endMemberships(op, person);

    const sent = (await deliveriesAbout(op, person)).map(({ id }) => id);
    await op.db.delete(deliveries).where(inArray(deliveries.id, sent));
    await op.db.delete(failedVerifications).where(eq(failedVerifications.personId, person.id));
    const standIn = personRow(op.keys, { name: "Erased person", email: `${person.id.slice(-12)}@erased.invalid` });
    await op.db
      .update(people)
      .set({ ...standIn, nameHashes: [] })
      .where(eq(people.id, person.id));
    await op.db.insert(erasures).values({ emailHash: person.emailHash, at: op.now() }).onConflictDoNothing();
    op.record({ type: "person.erased", personId: person.id, cases: theirs.length });
    op.pulse("customers", "inbox");
    return ok({ cases: theirs.length });
  },
);

async function eraseText(op: Op, found: Case): Promise<void> {
  for (const change of await pendingIn(op, found.id)) await moveChange(op, change, "canceled");
  const erased = op.keys.encrypt(ERASED_TEXT);
  for (const { id, denial } of await op.db.select().from(changes).where(eq(changes.caseId, found.id)))
    await op.db
      .update(changes)
      .set({ reason: erased, denial: denial && erased })
      .where(eq(changes.id, id));
  await clearCase(op, found, "erasure", { ticket: null, ticketHash: null, summary: found.closedAt && erased });
}

async function cancelRoleChanges(op: Op, person: Held): Promise<void> {
  for (const caseId of new Set((await changesAbout(op, person)).map((change) => change.caseId))) {
    await lockCase(op, caseId);
    for (const change of await pendingIn(op, caseId))
      if (change.request.personId === person.id) await moveChange(op, change, "canceled");
  }
}

async function endMemberships(op: Op, { id }: Held): Promise<void> {
  const theirs = eq(memberships.personId, id);
  const held = await op.db.select().from(memberships).where(theirs);
  await lockAccounts(
    op,
    held.map(({ accountId }) => accountId),
  );
  const now = op.now();
  await op.db
    .update(memberships)
    .set({ endsAt: now })
    .where(and(theirs, or(isNull(memberships.endsAt), gt(memberships.endsAt, now))));
}

/** For someone who has become a customer again. Nothing comes back: the next import makes a new person. */
export const allowPerson = operation(
  { name: "person.allow-again", needs: "workspace.manage", kind: "write" },
  async (op, { email }: { email: string }) => {
    const hash = readEmailHash(op, email);
    if (!hash.ok) return hash;
    const [lifted] = await op.db.delete(erasures).where(eq(erasures.emailHash, hash.value)).returning();
    if (!lifted) return refuse("person.not-found", "Nobody with that email address was erased.");
    op.record({ type: "person.allowed-again" });
    return ok(null);
  },
);
