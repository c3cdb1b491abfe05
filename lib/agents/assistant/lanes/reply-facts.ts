import { and, asc, eq } from "drizzle-orm";
import { changes } from "@/db/schema";
import { loadConversation } from "@/lib/agents/conversation/conversation";
import { toolPartsOf } from "@/lib/agents/conversation/turn";
import type { ToolOutput } from "@/lib/agents/tools";
import { ok, type Result } from "@/lib/base/result";
import { loadCase, NO_SUCH_CASE } from "@/lib/desk/cases/case";
import { type Change, toChange } from "@/lib/desk/changes/change";
import { byKey } from "@/lib/domain/catalog/catalog";
import { giftOf } from "@/lib/domain/changes/request";
import { requestPhrase } from "@/lib/domain/changes/wording";
import { explainAccess } from "@/lib/domain/entitlements/explain-access";
import { overviewAt } from "@/lib/domain/entitlements/overview";
import { isCounted } from "@/lib/domain/features";
import type { References } from "@/lib/domain/references";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { type Account, loadAccount } from "@/lib/records/accounts/load-account";
import { peopleByEmail, peopleById } from "@/lib/records/accounts/people";
import { loadUses } from "@/lib/records/usage/load-use";
import { accessSentence, hasHold, outcomeSentence, standingSentence } from "./customer-sentences";

const TURNS_READ = 25;
const MOST_FINDINGS = 4;

/** All that the reply lane knows of a case: sentences that a customer may read, with names as references. */
export interface ReplyFacts {
  account?: string;
  contact?: string;
  sender: string;
  standing?: string;
  findings: string[];
  outcomes: string[];
  /** The rest are for the representative, and reach no model. */
  onHold: boolean;
  warnings: string[];
}

/** What a pasted ticket names. */
export interface TicketNames {
  features: string[];
  accountIds: string[];
}

/**
 * Of the subject or, in a case with none, of the one account that was looked up. What was asked in the conversation is
 * worked out again from the account as it is now. No message, reason, policy or other account is read into it.
 */
export const readReplyFacts = operation(
  { name: "reply.read-facts", needs: "case.work", kind: "read", audit: "optional" },
  async (
    op,
    { caseId, references, ticket }: { caseId: string; references: References; ticket: TicketNames },
  ): Promise<Result<ReplyFacts | "several-accounts">> => {
    const inCase = await loadCase(op, caseId);
    if (!inCase) return NO_SUCH_CASE;
    const { turns } = await loadConversation(op, inCase, TURNS_READ);
    const calls = turns.flatMap(({ reply }) => toolPartsOf(reply));
    const outputs = calls.flatMap(({ output }) => output ?? []);
    const idOf = (output: ToolOutput) => references.get(("account" in output && output.account) || "")?.target;
    // What came before a correction may be about the wrong account.
    const corrected = Math.max(
      0,
      calls.findLastIndex(({ input }) => input.corrects),
    );
    const lookedUp = calls.slice(corrected).flatMap(({ output }) => (output && idOf(output)) || []);
    const [accountId, another] = inCase.subjectId
      ? [inCase.subjectId]
      : new Set(lookedUp.length > 0 ? lookedUp : ticket.accountIds);
    if (another) return ok("several-accounts");

    const none = {
      sender: references.to("usr", op.principal.id),
      findings: [],
      outcomes: [],
      onHold: false,
      warnings: [],
    };
    const account = accountId && (await loadAccount(op, accountId));
    if (!account) return ok(none);
    op.record({ type: "account.read", accountId: account.id });

    const rows = await op.db
      .select()
      .from(changes)
      .where(and(eq(changes.caseId, caseId), eq(changes.accountId, account.id)))
      .orderBy(asc(changes.position));
    const all = withoutUndone(
      rows.map((row) => toChange(op, row)).filter(({ state }) => state !== "replaced"),
      account,
    );
    const people = await peopleById(op, [inCase.contactId, ...all.map(({ request }) => request.personId)]);
    const personOf = (id: unknown) => {
      const email = people.get(id)?.email;
      return email && references.to("per", email);
    };
    const wording = await op.wording();
    const name = references.to("acc", account.id);
    const contact = personOf(inCase.contactId);
    const outcomeOf = (change: Change) => {
      const person = personOf(change.request.personId);
      return outcomeSentence(change, account, person === contact ? undefined : person, wording) ?? [];
    };

    // A grant that was not made leaves the question of its feature open.
    const asked = [
      ...outputs.flatMap((output) =>
        output.status === "access" && !output.asOf && idOf(output) === account.id ? output : [],
      ),
      ...all.flatMap(({ request, state }) =>
        request.kind === "grant" && state !== "applied" && state !== "canceled"
          ? { feature: request.feature, person: null }
          : [],
      ),
      ...ticket.features.map((feature) => ({ feature, person: null })),
    ];

    const overview = overviewAt(account, wording.catalog, op.now());
    return ok({
      ...none,
      account: name,
      contact,
      standing: standingSentence(overview, wording),
      onHold: hasHold(overview.reasons),
      findings: await findingsOf(op, account, contact, asked, references),
      outcomes: all.flatMap(outcomeOf),
      warnings: all
        .filter(({ state }) => ["prepared", "awaiting-approval", "paying"].includes(state))
        .map(({ request }) => `Not applied yet, so do not promise it: ${requestPhrase(request, wording)}.`),
    });
  },
);

async function findingsOf(
  op: Op,
  account: Account,
  contact: string | undefined,
  asked: { feature?: string; person: string | null }[],
  references: References,
): Promise<string[]> {
  const wording = await op.wording();
  const sentences = new Set<string>();
  for (const output of asked) {
    const feature = byKey(wording.catalog.features, output.feature);
    if (!feature) continue;
    // Whoever wrote in wants to know whether they can, and not only whether their account does.
    const who = isCounted(feature) ? undefined : (output.person ?? contact);
    const email = who && references.get(who)?.target;
    const [known] = email ? await peopleByEmail(op, [email]) : [];
    // Someone who was never this account's is no part of what its customer is told.
    const person = known && account.memberships.some(({ personId }) => personId === known.id) ? known : undefined;
    const use = (await loadUses(op, account, wording.catalog, { features: [feature] })).get(feature.key);
    const access = explainAccess(account, wording.catalog, { feature, at: op.now(), person, use });
    sentences.add(accessSentence(person && who !== contact ? who : undefined, access, wording));
  }
  return [...sentences].slice(-MOST_FINDINGS);
}

/** A change that a later one in the case took back is no news to the customer, and neither is that one. */
function withoutUndone(all: Change[], { grants }: Account): Change[] {
  function undoes({ request, effect }: Change, earlier: Change): boolean {
    const { kind, grantId, target, personId } = request;
    if (kind === "withdraw") return earlier.request.when === "term-end";
    if (kind === "role")
      return personId === earlier.request.personId && `${effect.roles?.after}` === `${earlier.effect.roles?.before}`;
    if (kind !== "revoke") return false;
    const given =
      earlier.request.grantId ?? grants.find((grant) => "changeId" in grant && grant.changeId === earlier.id)?.id;
    return earlier.request.kind !== "revoke" && (grantId ? grantId === given : target === giftOf(earlier.request));
  }
  const applied = all.filter(({ state }) => state === "applied");
  const undone = applied.flatMap((later, index) =>
    applied.slice(0, index).flatMap((earlier) => (undoes(later, earlier) ? [earlier, later] : [])),
  );
  return all.filter((change) => !undone.includes(change));
}
