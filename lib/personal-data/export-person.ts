import { and, asc, eq, inArray, like } from "drizzle-orm";
import {
  accounts,
  auditEntries,
  caseEvents,
  cases,
  changes,
  failedVerifications,
  memberships,
  turns,
} from "@/db/schema";
import type { Reply, TurnRequest } from "@/lib/assistant/turn";
import { EVENT_PHRASES } from "@/lib/audit/events";
import type { Entry } from "@/lib/audit/record";
import type { Case } from "@/lib/cases/case";
import type { StoredEvent } from "@/lib/cases/case-events";
import { replaceReferences, type StoredReferences } from "@/lib/cases/references";
import { type Change, toChange } from "@/lib/changes/change";
import { requestPhrase } from "@/lib/changes/wording";
import type { Wording } from "@/lib/entitlements/wording";
import { type Op, operation } from "@/lib/operation/operation";
import { ok } from "@/lib/operation/result";
import { casesAbout, changesAbout, deliveriesAbout, findHeld, type Held } from "./held";

/** All that is held on a person, as a document that can be handed to them. */
export const exportPerson = operation(
  { name: "person.export", needs: "workspace.manage", kind: "read" },
  async (op, { email }: { email: string }) => {
    const found = await findHeld(op, email);
    if (!found.ok) return found;
    const person = found.value;
    const wording = await op.wording();

    const { roles, startsAt, endsAt } = memberships;
    const held = await op.db
      .select({ account: accounts.name, accountId: accounts.externalId, roles, startsAt, endsAt })
      .from(memberships)
      .innerJoin(accounts, eq(accounts.id, memberships.accountId))
      .where(eq(memberships.personId, person.id))
      .orderBy(accounts.name, startsAt);
    const theirCases = await op.db
      .select()
      .from(cases)
      .where(inArray(cases.id, await casesAbout(op, person)))
      .orderBy(cases.number);
    const shownCases = [];
    for (const one of theirCases) shownCases.push(await showCase(op, one, person, wording));
    const elsewhere = (await changesAbout(op, person)).filter(
      ({ caseId }) => !theirCases.some(({ id }) => id === caseId),
    );
    const { method, at } = failedVerifications;

    op.record({ type: "person.exported", personId: person.id });
    return ok({
      exportedAt: op.now(),
      person: { name: person.name, email: person.email },
      memberships: held,
      cases: shownCases,
      otherChanges: elsewhere.map((change) => showChange(change, wording)),
      failedVerifications: await op.db
        .select({ method, at })
        .from(failedVerifications)
        .where(eq(failedVerifications.personId, person.id)),
      webhooks: (await deliveriesAbout(op, person)).map(({ queuedAt, body }) => ({ queuedAt, body })),
      auditRecords: await recordsNaming(op, person),
    });
  },
);

/** Of a case that has had other contacts too, only the part that was theirs. */
async function showCase(op: Op, found: Case, person: Held, wording: Wording) {
  const { id, number, openedAt, closedAt, outcome, title, ticket, summary } = found;
  const said = await op.db.select().from(turns).where(eq(turns.caseId, id)).orderBy(asc(turns.position));
  const events = await op.db
    .select()
    .from(caseEvents)
    .where(eq(caseEvents.caseId, id))
    .orderBy(asc(caseEvents.position));
  const made = await op.db.select().from(changes).where(eq(changes.caseId, id)).orderBy(changes.preparedAt);
  const spelledOut = await referenceSpeller(op, found, person);
  const contacts = events.flatMap(({ position, event: stored }) => {
    const event = stored as StoredEvent;
    return event.type === "contact-set" ? { position, personId: event.personId } : [];
  });
  // What was said before anyone was the contact goes with the first.
  const wasTheirs = (position: number) =>
    ((contacts.findLast((set) => set.position < position) ?? contacts[0])?.personId ?? person.id) === person.id;
  const isTheirs = wasTheirs(Infinity);
  const concernsThem = ({ contactId, request }: Change) =>
    request.personId === person.id || (contactId ? contactId === person.id : wasTheirs(0));
  return {
    number,
    openedAt,
    closedAt,
    outcome,
    title: wasTheirs(0) ? op.keys.decrypt(title) : null,
    ticket: isTheirs && ticket ? op.keys.decrypt(ticket) : null,
    summary: isTheirs && summary ? op.keys.decrypt(summary) : null,
    messages: said
      .filter(({ position }) => wasTheirs(position))
      .map((turn) => {
        const request = op.keys.decrypt(turn.request) as TurnRequest;
        const { parts } = op.keys.decrypt(turn.reply) as Reply;
        return {
          at: turn.at,
          representative: request.kind === "text" ? request.text : spelledOut(request.label),
          assistant: spelledOut(parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n\n")),
        };
      }),
    verifications: events.flatMap(({ at, event: stored }) => {
      const event = stored as StoredEvent;
      return event.type === "verification" && event.personId === person.id
        ? { at, method: event.method, passed: event.passed }
        : [];
    }),
    changes: made
      .map((row) => toChange(op, row))
      .filter(concernsThem)
      .map((change) => showChange(change, wording)),
  };
}

/** Names the person and their own accounts. Whoever else the assistant spoke of stays unnamed. */
async function referenceSpeller(op: Op, { references }: Case, person: Held): Promise<(text: string) => string> {
  const stored = op.keys.decrypt(references) as StoredReferences;
  const own = await op.db
    .select({ id: accounts.id, name: accounts.name })
    .from(accounts)
    .innerJoin(memberships, and(eq(memberships.accountId, accounts.id), eq(memberships.personId, person.id)));
  return (text) =>
    replaceReferences(text, (name, written) => {
      const { kind, target } = stored[name] ?? {};
      if (kind === "per") return target === person.email ? person.name : "another person";
      if (kind === "acc") return own.find(({ id }) => id === target)?.name ?? "another account";
      return kind ? `the ${kind}` : written;
    });
}

function showChange({ request, state, reason, denial, preparedAt, appliedAt }: Change, wording: Wording) {
  return { what: requestPhrase(request, wording), state, reason, denial, preparedAt, appliedAt };
}

/** The chain has no index by person, so this reads through it. */
async function recordsNaming(op: Op, { id }: Held): Promise<{ entry: number; at: string; what: string }[]> {
  const rows = await op.db
    .select()
    .from(auditEntries)
    .where(like(auditEntries.entry, `%${id}%`))
    .orderBy(auditEntries.seq);
  return rows.map(({ entry }) => {
    const { seq, record } = JSON.parse(entry) as Entry;
    return { entry: seq, at: record.at, what: EVENT_PHRASES[record.event.type] };
  });
}
