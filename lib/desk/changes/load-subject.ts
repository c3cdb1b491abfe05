import { and, desc, eq } from "drizzle-orm";
import { newId } from "@/db/ids";
import { changes, credits } from "@/db/schema";
import { isId } from "@/lib/base/is-id";
import { ok, type Result, refuse } from "@/lib/base/result";
import { loadCreditFacts, loadGoodwillFacts } from "@/lib/desk/credits/credit-facts";
import { readEdits } from "@/lib/domain/changes/edits";
import type { AppliedChange, OtherAccount, Subject } from "@/lib/domain/changes/kind";
import { type ChangeRequest, declarationOf } from "@/lib/domain/changes/request";
import { startOf } from "@/lib/domain/changes/shared/length";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { AccountFacts } from "@/lib/domain/entitlements/account-facts";
import { projected } from "@/lib/domain/entitlements/end-subscription";
import { ifRenewed } from "@/lib/domain/entitlements/renewal";
import { standingAt } from "@/lib/domain/entitlements/standing";
import type { Principal } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/op";
import { previewAbsorbing } from "@/lib/records/accounts/absorb";
import { childIdsOf } from "@/lib/records/accounts/family";
import { type Account, loadAccounts, NO_SUCH_ACCOUNT } from "@/lib/records/accounts/load-account";
import { stripeSubscriptionOf } from "@/lib/records/stripe/writable";
import { toChange, upcomingOf } from "./change";

const MERGED = refuse("account.merged", "This account was merged into another. Make the change there.");

/** All that a request is worked out from. For one that starts later, that is the account as it will be on the day. */
export async function loadSubject(
  op: Op,
  account: Account,
  request: ChangeRequest,
  { position, rightsOf }: { position?: number; rightsOf?: Principal },
): Promise<Result<Subject>> {
  if (account.mergedInto) return MERGED;
  const wording = await op.wording();
  const { startsItself, loads = [] } = declarationOf(request.kind);
  const start = startOf(startsItself ? undefined : request.from, wording);
  if (!start.ok) return start;
  const other = await loadOther(op, account, request, rightsOf);
  if (request.otherId && !other) return NO_SUCH_ACCOUNT;

  const { id, billingUrl } = account;
  const own = {
    ...wording,
    billingUrl,
    stripe: stripeSubscriptionOf(op, account),
    lookBackDays: op.limits.lookBackDays,
    newId,
  };
  function subjectAt(rows: AccountFacts, now: Date): Subject {
    const isDue = rows.schedule !== null && rows.schedule.at <= now;
    const facts = isDue ? { ...projected(rows, wording.catalog), schedule: null } : rows;
    const renewed = now > wording.now ? ifRenewed(facts, wording.now, now).account : facts;
    return { ...own, now, account: renewed, standing: standingAt(renewed, wording.catalog, now) };
  }

  let rows = account.stored;
  for (const earlier of start.value > wording.now ? await upcomingOf(op, id) : []) {
    const order = Number(earlier.startsAt) - Number(start.value) || earlier.position - (position ?? Infinity);
    if (order >= 0 || !earlier.startsAt) continue;
    const proposed = declarationOf(earlier.request.kind).propose(earlier.request, subjectAt(rows, earlier.startsAt));
    if (proposed.ok) rows = proposed.value.after;
  }
  return ok({
    ...subjectAt(rows, start.value),
    other,
    hasChildren: loads.includes("hasChildren") && (await childIdsOf(op, [id])).length > 0,
    credit: request.claim === undefined ? undefined : await loadCreditFacts(op, id, request.claim),
    goodwill: loads.includes("goodwill") ? await loadGoodwillFacts(op, id) : undefined,
    applied: loads.includes("applied") ? await loadApplied(op, id, request.changeId) : undefined,
  });
}

async function loadOther(
  op: Op,
  { id }: Account,
  { kind, otherId = "" }: ChangeRequest,
  rightsOf?: Principal,
): Promise<OtherAccount | undefined> {
  const [other] = isId(otherId) ? await loadAccounts(op, [otherId]) : [];
  if (!other || !op.may({ action: "account.read", resource: other.resource }, rightsOf)) return undefined;
  return {
    ...other,
    isSame: other.id === id,
    isMerged: other.mergedInto !== null,
    hasChildren: (await childIdsOf(op, [other.id])).length > 0,
    ...(kind === "merge" ? await previewAbsorbing(op, other.id, id) : { brings: [] }),
  };
}

/** The named change or else the latest, among those that were applied to the account and still stand. */
async function loadApplied(
  op: Op,
  accountId: string,
  changeId: string | undefined,
): Promise<AppliedChange | undefined> {
  const rows = await op.db
    .select({ row: changes, credit: credits })
    .from(changes)
    .leftJoin(credits, eq(credits.id, changes.id))
    .where(and(eq(changes.accountId, accountId), eq(changes.state, "applied")))
    .orderBy(desc(changes.appliedAt), desc(changes.position));
  const wording = await op.wording();
  const standing = rows
    .filter(({ row }) => !row.undoneBy)
    .map(({ row, credit }) => {
      const { id, request, effect, appliedAt, edits } = toChange(op, row);
      const paid =
        credit && !credit.update
          ? { amount: credit.amount, currency: credit.currency, ledger: credit.ledger, customer: credit.customer }
          : undefined;
      const { final, roles } = effect;
      return {
        id,
        isUndo: request.kind === "undo",
        what: requestPhrase(request, wording),
        appliedAt: appliedAt ?? wording.now,
        edits: edits ? readEdits(edits) : undefined,
        final,
        roles,
        paid,
      };
    });
  const place = standing.findIndex(({ id, isUndo }) => (changeId ? id === changeId : !isUndo));
  const found = standing[place];
  const later = standing
    .slice(0, place)
    .flatMap(({ what, edits, isUndo }) => (edits && !isUndo ? { what, edits } : []));
  return found && { ...found, later };
}
