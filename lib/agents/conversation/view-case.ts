import { and, eq, gte } from "drizzle-orm";
import { caseEvents, changes, notes } from "@/db/schema";
import { ok, type ValueOf } from "@/lib/base/result";
import { blocksOf } from "@/lib/desk/accounts/standing-facts";
import { standingsOf } from "@/lib/desk/bulk/bulk";
import { type Case, loadCase, NO_SUCH_CASE } from "@/lib/desk/cases/case";
import type { StoredEvent } from "@/lib/desk/cases/case-events";
import { failedVerifications } from "@/lib/desk/cases/failed-verifications";
import { resolveNames } from "@/lib/desk/cases/names";
import { showProposal } from "@/lib/desk/cases/open-ticket";
import { pastCases } from "@/lib/desk/cases/past-cases";
import { possibleAssignees } from "@/lib/desk/cases/reassign-case";
import { loadCards } from "@/lib/desk/changes/cards";
import { authorityIn, isPending, upcomingOf } from "@/lib/desk/changes/change";
import { outlineOf } from "@/lib/domain/changes/request";
import { rolesAt } from "@/lib/domain/entitlements/account-facts";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { showAttributes } from "@/lib/records/accounts/attributes";
import { type Account, loadAccounts } from "@/lib/records/accounts/load-account";
import { loadOverview } from "@/lib/records/accounts/load-overview";
import { loadNotes } from "@/lib/records/accounts/notes";
import { membersOf, type Person, peopleById } from "@/lib/records/accounts/people";
import { concernsOf } from "@/lib/records/billing/concerns";
import { userNames } from "@/lib/staff/users/colleagues";
import { workerNames } from "@/lib/staff/workers/worker";
import { stateOf } from "./case-state";
import { composeSummary } from "./compose-summary";
import { loadConversation } from "./conversation";
import { arrangeTimeline } from "./timeline";
import { bulkIdsIn } from "./turn";

const SUBJECT_MEMBERS = 6;
const PAST_CASES = 3;

export type CaseView = ValueOf<typeof viewCase>;

/** The case screen. Everything in it is authorised now, whenever it was stored. */
export const viewCase = operation(
  { name: "case.view", needs: "case.work", kind: "read", audit: "optional" },
  async (op, { caseId, turns: latest }: { caseId: string; turns: number }) => {
    const found = await loadCase(op, caseId);
    if (!found) return NO_SUCH_CASE;
    const { subjectId, contactId, assigneeId, closedAt } = found;
    const wording = await op.wording();

    const { turns, hasEarlier, references, names } = await loadConversation(op, found, latest);
    const { card, ...state } = await stateOf(op, found, references, turns);
    const unnamed = Object.entries(references.stored).filter(
      ([name]) => !names[name] && [state.account, state.person].includes(`[${name}]`),
    );
    if (unnamed.length > 0) Object.assign(names, await resolveNames(op, Object.fromEntries(unnamed)));
    const since = hasEarlier ? (turns[0]?.position ?? 0) : 0;
    const eventRows = await op.db
      .select()
      .from(caseEvents)
      .where(and(eq(caseEvents.caseId, caseId), gte(caseEvents.position, since)));
    const events = eventRows.map(({ id, position, at, event }) => ({ id, position, at, ...(event as StoredEvent) }));
    const cards = await loadCards(op, { where: eq(changes.caseId, caseId) });

    const accounts = await loadAccounts(
      op,
      [subjectId ?? [], events.flatMap((event) => ("accountId" in event ? event.accountId : []))].flat(),
    );
    const people = await peopleById(op, [
      contactId,
      ...events.map((event) => ("personId" in event ? event.personId : null)),
    ]);
    const users = await userNames(op, [
      assigneeId,
      ...events.flatMap((event) => [event.userId, "assigneeId" in event ? event.assigneeId : null]),
    ]);
    const workers = await workerNames(op, [found.workerId]);
    const labels = new Map([
      ...users,
      ...workers,
      ...[...accounts, ...people.values()].map(({ id, name }) => [id, name] as const),
    ]);

    const shown = [
      ...accounts.map(({ id }) => id),
      ...[...cards, ...Object.values(names)].map(({ accountId }) => accountId),
    ];
    for (const accountId of new Set(shown)) if (accountId) op.record({ type: "account.viewed", accountId });

    const subject = accounts.find(({ id }) => id === subjectId);
    const contact = people.get(contactId);
    const stored = found.summary && op.keys.decrypt(found.summary);
    return ok({
      id: found.id,
      number: found.number,
      title: op.keys.decrypt(found.title),
      ticket: found.ticket && op.keys.decrypt(found.ticket),
      assignee: assigneeId ? { id: assigneeId, name: users.get(assigneeId) ?? "" } : null,
      isOffered: found.offer === "waiting",
      colleagues: closedAt ? [] : (await possibleAssignees(op, found)).map(({ id, name }) => ({ id, name })),
      mayAct: assigneeId === op.principal.id && !closedAt,
      closed: closedAt && found.outcome && { at: closedAt, outcome: found.outcome },
      /** What it was closed with or, while it is open, a draft. */
      summary:
        closedAt && stored ? stored : composeSummary({ subjectId, turns, references, changes: cards }, wording, stored),
      proposal: await showProposal(op, found),
      subject: subject && (await describeSubject(op, subject, found)),
      subjectIsFixed: cards.some(({ confirmedAt }) => confirmedAt) || (subjectId !== null && !subject),
      contact: contact && describeContact(contact, subject, found, wording.now),
      focus: { account: state.account, person: state.person, feature: state.feature, card: card?.request },
      pending: cards.filter(isPending),
      bulks: await standingsOf(op, bulkIdsIn(turns)),
      handOvers:
        events.some(({ type }) => type === "reassigned") || hasEarlier
          ? await loadNotes(op, eq(notes.caseId, caseId))
          : [],
      timeline: arrangeTimeline({ turns, events, cards, references, labels }),
      hasEarlier,
      names,
      wording,
    });
  },
);

async function describeSubject(op: Op, account: Account, inCase: Case) {
  const { id, name, externalId, domain } = account;
  const now = op.now();
  return {
    id,
    name,
    externalId,
    domain,
    overview: await loadOverview(op, account, { catalog: await op.catalog() }),
    ...(await membersOf(op, account, now, SUBJECT_MEMBERS)),
    notes: await loadNotes(op, eq(notes.accountId, id)),
    attributes: await showAttributes(op, account.attributes),
    blocks: await blocksOf(op, account, now),
    upcoming: (await upcomingOf(op, id)).map(({ id, request }) => ({ id, request: outlineOf(request) })),
    concerns: await concernsOf(op, [id]),
    failedVerifications: await failedVerifications(op, [id]),
    pastCases: await pastCases(op, id, PAST_CASES, inCase.id),
  };
}

function describeContact(person: Person, subject: Account | undefined, inCase: Case, now: Date) {
  const { verifiedBy: method, verifiedUntil: until } = inCase;
  return {
    ...person,
    /** Undefined unless they are an active member of the subject. */
    roles: subject && rolesAt(subject, person.id, now),
    verification: method && until && { method, until, holds: authorityIn(inCase, now).contactVerified },
  };
}
