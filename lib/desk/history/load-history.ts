import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import { auditEntries, cases, changes } from "@/db/schema";
import { mayRead } from "@/lib/desk/cases/case";
import { isUndoable, toChange } from "@/lib/desk/changes/change";
import { findAddOn } from "@/lib/domain/catalog/add-ons";
import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import { outlineOf } from "@/lib/domain/changes/request";
import type { TimelineSpan } from "@/lib/domain/entitlements/overview";
import { shortVersion } from "@/lib/domain/policy";
import type { References } from "@/lib/domain/references";
import type { Entry } from "@/lib/kernel/audit/record";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { peopleById } from "@/lib/records/accounts/people";
import {
  type ChangeHappening,
  comingsAndGoings,
  edgesOf,
  type Happening,
  type SpanHappening,
  versionsOf,
} from "./happenings";
import { historyOfUse } from "./use-history";

export interface Asked {
  /** Only what bears on this feature. */
  feature?: string;
  since?: Date;
  offset?: number;
  limit: number;
  /** What users wrote is for a page, and never for a model. */
  withReasons?: true;
}

/** What has happened to a readable account, the latest first. Only what is returned is given a reference. */
export async function loadHistory(
  op: Op,
  account: Account,
  references: References,
  { feature, since, offset = 0, limit, withReasons }: Asked,
): Promise<{ happenings: Happening[]; total: number }> {
  const catalog = await op.catalog();
  const edges = await withHolders(op, account.id, edgesOf(account));
  // Of two at one instant, the later in this list counts as the earlier: a change comes before what follows from it.
  const all = [
    ...edges.filter(({ kind, span }) => kind !== "ended" && bearsOn(feature, span, catalog)),
    ...(feature ? [] : comingsAndGoings(account.memberships)),
    ...edges.filter(({ kind, span }) => kind === "ended" && bearsOn(feature, span, catalog)),
    ...versionsOf(account),
    ...(await historyOfUse(op, account.id, feature)),
    ...(await confirmedChanges(op, account.id, feature)),
  ]
    .filter(({ at }) => new Date(at) <= op.now() && (!since || new Date(at) >= since))
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));

  const shown = all.slice(offset, offset + limit);
  const people = await peopleById(
    op,
    shown.flatMap((one) => ["person" in one ? one.person : null, "askedBy" in one ? one.askedBy : null]),
  );
  const person = (id: string) => references.to("per", people.get(id)?.email ?? id);
  const user = (id: string) => references.to("usr", id);
  const happenings = shown.map((one): Happening => {
    if ("span" in one) return { ...one, by: one.by && user(one.by) };
    if (one.kind === "corrected") return { ...one, by: user(one.by), reason: withReasons && one.reason };
    if (one.kind !== "change") return "person" in one ? { ...one, person: person(one.person) } : one;
    return {
      ...one,
      toUndo: withReasons && one.toUndo,
      change: references.to("change", one.change),
      person: one.person && person(one.person),
      askedBy: one.askedBy && person(one.askedBy),
      preparedBy: user(one.preparedBy),
      confirmedBy: user(one.confirmedBy),
      approvedBy: one.approvedBy && user(one.approvedBy),
      deniedBy: one.deniedBy && user(one.deniedBy),
    };
  });
  return { happenings, total: all.length };
}

function bearsOn(feature: string | undefined, span: TimelineSpan, catalog: Catalog): boolean {
  if (!feature || span.kind === "hold") return true;
  if (span.kind === "grant" || span.kind === "block") return span.feature === feature;
  if (span.kind === "term" && span.contract) return true;
  const holder = span.kind === "term" ? byKey(catalog.plans, span.plan) : findAddOn(catalog, span.addOn);
  return holder?.features[feature] !== undefined;
}

/** A card that nobody confirmed stays within its case. */
async function confirmedChanges(op: Op, accountId: string, feature: string | undefined): Promise<ChangeHappening[]> {
  const rows = await op.db
    .select({ row: changes, number: cases.number, assigneeId: cases.assigneeId, auditEntry: auditEntries.seq })
    .from(changes)
    .innerJoin(cases, eq(cases.id, changes.caseId))
    .leftJoin(auditEntries, eq(auditEntries.recordId, changes.recordId))
    .where(and(eq(changes.accountId, accountId), isNotNull(changes.confirmedBy)))
    .orderBy(desc(changes.confirmedAt), desc(auditEntries.seq));
  const { plans, addOns } = await op.catalog();

  return rows.flatMap(({ row, number, assigneeId, auditEntry }): ChangeHappening | [] => {
    const { id, request, effect, decision, state, denial, decidedBy, confirmedBy, ...change } = toChange(op, row);
    const touched = [
      request.feature,
      ...Object.keys(request.values ?? {}),
      ...effect.entitlements.map((moved) => moved.feature),
    ];
    // An extension, or a change for later, moves nothing as it is applied.
    const named = [byKey(plans, request.plan), byKey(addOns, request.addOn)];
    const bears = !feature || touched.includes(feature) || named.some((one) => one?.features[feature] !== undefined);
    if (!confirmedBy || !bears) return [];
    return {
      kind: "change",
      at: (change.confirmedAt ?? change.preparedAt).toISOString(),
      decidedAt: change.decidedAt?.toISOString(),
      change: id,
      request: outlineOf(request),
      state,
      person: request.personId,
      askedBy: change.contactId,
      preparedBy: change.preparedBy,
      confirmedBy,
      ...(decidedBy && (denial ? { deniedBy: decidedBy } : { approvedBy: decidedBy })),
      unmet: decision.unmet.map(({ sentence }) => sentence),
      askedFor: change.askedFor ?? undefined,
      ...(change.undoneBy ? { isUndone: true } : isUndoable({ ...change, state, effect }) && { toUndo: id }),
      policyVersion: shortVersion(decision.version),
      case: {
        number,
        id: mayRead(op, { assigneeId }) ? change.caseId : undefined,
        ...(change.bulkId && { isBulk: true }),
      },
      auditEntry,
    };
  });
}

/** Who placed a hold, and who released it, is kept in the audit log alone. */
async function withHolders(op: Op, accountId: string, edges: SpanHappening[]): Promise<SpanHappening[]> {
  if (!edges.some(({ span }) => span.kind === "hold")) return edges;
  const rows = await op.db
    .select({ entry: auditEntries.entry })
    .from(auditEntries)
    .where(and(eq(auditEntries.accountId, accountId), inArray(auditEntries.type, ["hold.placed", "hold.released"])));
  const holders = new Map(
    rows.map(({ entry }) => {
      const { actor, event } = (JSON.parse(entry) as Entry).record;
      const what = event.type === "hold.placed" ? "began" : "ended";
      return [`${what} ${"startsAt" in event && event.startsAt}`, actor.kind === "user" ? actor.id : undefined];
    }),
  );
  return edges.map((one) =>
    one.span.kind === "hold" ? { ...one, by: holders.get(`${one.kind} ${one.span.startsAt}`) } : one,
  );
}
