import { and, desc, eq, gt, inArray, isNull, or } from "drizzle-orm";
import { changes, holds, notes } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { ok, type ValueOf } from "@/lib/base/result";
import { failedVerifications } from "@/lib/desk/cases/failed-verifications";
import { pastCases } from "@/lib/desk/cases/past-cases";
import { loadCards } from "@/lib/desk/changes/cards";
import { isPending, PENDING } from "@/lib/desk/changes/change";
import { receiptsOf } from "@/lib/desk/credits/list-receipts";
import { outlineOf } from "@/lib/domain/changes/request";
import { targetLabel, targetsOf } from "@/lib/domain/changes/shared/target";
import { operation } from "@/lib/kernel/operation/operation";
import { readAsOf } from "@/lib/records/accounts/as-of";
import { loadStaff, showAttributes } from "@/lib/records/accounts/attributes";
import { relativesOf } from "@/lib/records/accounts/family";
import { loadAccount, NO_SUCH_ACCOUNT } from "@/lib/records/accounts/load-account";
import { loadOverview } from "@/lib/records/accounts/load-overview";
import { loadNotes } from "@/lib/records/accounts/notes";
import { findPeople, membersOf } from "@/lib/records/accounts/people";
import { concernsOf } from "@/lib/records/billing/concerns";
import { stripeSubscriptionOf } from "@/lib/records/stripe/writable";
import { blocksOf, contractsOf } from "./standing-facts";

const MOST_MEMBERS = 20;
const MOST_FOUND = 200;
const PAST_CASES = 10;

export type AccountView = ValueOf<typeof viewAccount>;

/** The account page. Pending changes show whoever's case they are in, but only a case that the actor may read is linked. */
export const viewAccount = operation(
  { name: "account.view", needs: "account.search", kind: "read" },
  async (op, input: { accountId: string; at?: string; query?: string }) => {
    const account = await loadAccount(op, input.accountId);
    if (!account) return NO_SUCH_ACCOUNT;
    const when = await readAsOf(op, input.at);
    if (!when.ok) return when;
    const { at, catalog, asOf } = when.value;
    const { id, name, externalId, domain, billingUrl, resource } = account;
    const wording = { ...(await op.wording()), catalog };

    const cards = await loadCards(op, {
      where: and(eq(changes.accountId, id), inArray(changes.state, [...PENDING, "upcoming", "paying"])),
      orderBy: desc(changes.position),
    });
    const hold = await op.db.query.holds.findFirst({
      where: and(eq(holds.accountId, id), or(isNull(holds.endsAt), gt(holds.endsAt, op.now()))),
    });
    const mayEdit = op.may({ action: "attributes.set", resource });

    const query = input.query?.trim().slice(0, BOUNDS.searchCharacters) ?? "";
    const found =
      query && (await findPeople(op, query, { accountId: id, limit: MOST_FOUND })).map((person) => person.id);
    const memberships = account.memberships.filter(({ personId }) => !found || found.includes(personId));

    op.record({ type: "account.viewed", accountId: id });
    return ok({
      account: { id, name, externalId, domain, billingUrl, restricted: resource.restricted },
      asOf,
      wording,
      overview: await loadOverview(op, account, when.value),
      query,
      ...(await membersOf(op, { ...account, memberships }, at, MOST_MEMBERS)),
      /** What can be extended or revoked. */
      targets: targetsOf(account.stored, wording.now).map((target) => ({
        ...target.names,
        label: targetLabel(target, wording),
      })),
      holdReason: hold?.reason ? op.keys.decrypt(hold.reason) : undefined,
      ...(await relativesOf(op, account)),
      mergedAt: account.mergedAt,
      attributes: await showAttributes(op, account.attributes),
      /** Unset unless the actor may set attributes. */
      staff: mayEdit ? (await loadStaff(op)).map(({ id, name }) => ({ id, name })) : undefined,
      notes: await loadNotes(op, eq(notes.accountId, id)),
      blocks: await blocksOf(op, account, at),
      contracts: contractsOf(account, at, wording),
      writesToStripe: stripeSubscriptionOf(op, account) !== undefined,
      mayHold: op.may({ action: "hold.manage", resource }),
      mayCorrect: op.may({ action: "usage.correct", resource }),
      concerns: asOf ? [] : await concernsOf(op, [id]),
      failedVerifications: await failedVerifications(op, [id]),
      receipts: await receiptsOf(op, id),
      pastCases: await pastCases(op, id, PAST_CASES),
      pending: cards
        .filter((card) => card.state !== "expired" && (!isPending(card) || card.decision.outcome !== "denied"))
        .map(
          ({
            id,
            request,
            state,
            preparedAt,
            by,
            workerId,
            personName,
            caseId,
            caseIsReadable,
            confirmedBy,
            moved,
          }) => ({
            isInDoubt: moved.length > 0,
            mayCallOff: state === "upcoming" && (caseIsReadable || confirmedBy === op.principal.id),
            id,
            request: outlineOf(request),
            state,
            preparedAt,
            personName,
            by: by.confirmer ?? by.preparer,
            byWorker: workerId !== null && !by.confirmer,
            caseId: caseIsReadable ? caseId : null,
          }),
        ),
    });
  },
);
