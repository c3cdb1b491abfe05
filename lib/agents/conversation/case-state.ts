import { and, desc, eq, ne, sql } from "drizzle-orm";
import { changes } from "@/db/schema";
import { statement } from "@/db/statement";
import type { Focus, FocusSlot } from "@/lib/agents/conversation/focus";
import { focusNow } from "@/lib/agents/conversation/focus";
import type { Turn } from "@/lib/agents/conversation/turn";
import { kindPreparedBy } from "@/lib/agents/tools";
import type { Case } from "@/lib/desk/cases/case";
import { authorityIn, type ChangeState, toChange } from "@/lib/desk/changes/change";
import { adjustableIn, outlineOf, type RequestOutline } from "@/lib/domain/changes/request";
import type { References } from "@/lib/domain/references";
import type { Op } from "@/lib/kernel/operation/operation";
import { loadAccounts } from "@/lib/records/accounts/load-account";
import { peopleById } from "@/lib/records/accounts/people";
import { focusAfter } from "./focus";
import { toolPartsOf } from "./turn";

const CHANGES_TOLD = 10;

export interface ToldChange {
  change: string;
  account: string;
  person?: string;
  grant?: string;
  request: RequestOutline;
  state: ChangeState;
  deniedByApprover?: true;
}

/** What every model is told of the case at each turn, in references. */
export interface CaseState extends Pick<Focus, FocusSlot | "last"> {
  subject: string | null;
  contact?: { person: string; verified: boolean };
  /** The card that the last calls made, while it waits for Confirm. */
  card?: ToldChange;
  /** The latest first. */
  changes: ToldChange[];
}

const readChanges = statement("case-state-changes", (db) =>
  db
    .select()
    .from(changes)
    .where(and(eq(changes.caseId, sql.placeholder("caseId")), ne(changes.state, "replaced")))
    .orderBy(desc(changes.position))
    .limit(CHANGES_TOLD),
);

export async function stateOf(op: Op, inCase: Case, references: References, turns: Turn[]): Promise<CaseState> {
  const { id, subjectId, contactId } = inCase;
  const rows = await readChanges(op.db, { caseId: id });
  const all = rows.map((row) => toChange(op, row));
  const visible = await loadAccounts(op, [...all.map(({ accountId }) => accountId), ...(subjectId ? [subjectId] : [])]);
  const isVisible = (accountId: string) => visible.some((account) => account.id === accountId);
  const people = await peopleById(op, [contactId, ...all.map(({ request }) => request.personId)]);
  const personOf = (personId: unknown) => {
    const email = people.get(personId)?.email;
    return email && references.to("per", email);
  };

  const contact = personOf(contactId);
  const subject = subjectId && isVisible(subjectId) ? references.to("acc", subjectId) : undefined;
  const told = all
    .filter(({ accountId }) => isVisible(accountId))
    .map(
      ({ id, accountId, request, state, denial }): ToldChange => ({
        change: references.to("change", id),
        account: references.to("acc", accountId),
        person: personOf(request.personId),
        grant: request.grantId && references.to("grant", request.grantId),
        request: outlineOf(request),
        state,
        deniedByApprover: denial === null ? undefined : true,
      }),
    );
  const stored = storedFocus(turns, { subject, contact });
  const { account, person, feature, last, change } = focusNow(stored, { subject, contact });

  // The user may have altered the card since, which makes another change of the same kind.
  const made = told.find((one) => one.change === change);
  const again = told.find(
    (one) => one.account === account && one.request.kind === kindPreparedBy(last?.calls[0]?.tool),
  );
  const card = change && [made ?? again].find((one) => one?.state === "prepared");
  const altered = card &&
    !made && { days: undefined, until: undefined, total: undefined, ...adjustableIn(card.request) };
  return {
    subject: subject ?? null,
    contact: contact ? { person: contact, verified: authorityIn(inCase, op.now()).contactVerified } : undefined,
    account,
    person,
    feature,
    last: last && { ...last, calls: last.calls.map((call) => ({ ...call, input: { ...call.input, ...altered } })) },
    card: card || undefined,
    changes: told,
  };
}

/** Release 0.1.0 stored no focus with a reply, so for its turns that is worked out from their calls. */
function storedFocus(turns: Turn[], start: Pick<Focus, "subject" | "contact">): Focus | undefined {
  const latest = turns.findLast(({ reply }) => reply === null || reply.focus);
  if (latest) return latest.reply?.focus;
  return turns.reduce(
    (focus, { reply }) => focusAfter(focus, reply ? toolPartsOf(reply) : [], undefined),
    focusNow({}, start),
  );
}
