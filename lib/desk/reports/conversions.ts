import { type SQL, sql } from "drizzle-orm";
import { queryRows, timestamptz } from "@/db/database";
import { ok, type Result } from "@/lib/base/result";
import { compareValues } from "@/lib/domain/catalog/allowances";
import { byKey } from "@/lib/domain/catalog/catalog";
import type { Value } from "@/lib/domain/features";
import type { Op } from "@/lib/kernel/operation/operation";
import { coversSql } from "@/lib/records/queries/open-query";
import { catchUp } from "@/lib/records/queries/projection";
import { loadSnapshots } from "@/lib/records/queries/shapes";
import { WHAT, whatLabel } from "./given";
import type { Period } from "./period";

/** A gift became paid if the account pays for as much this long after its end, or by now if that is sooner. */
const GRACE_DAYS = 30;

export type Outcome = "paid" | "running" | "unpaid";

export interface Judged {
  kind: string;
  subject: string;
  reached: Value | null;
  shape: number;
  /** `open` has begun, and has not been over for longer than the grace. */
  stage: "upcoming" | "open" | "closed";
}

/** The columns of `Judged` for a gift `g`, and the join that they take. */
export function judgedSql(op: Op): { columns: SQL; join: SQL } {
  const now = timestamptz(op.now());
  const closesAt = sql`g.ends_at + make_interval(days => ${GRACE_DAYS}::int)`;
  const then = sql`least(${now}, ${closesAt})`;
  const stage = sql`case when g.ends_at - g.days * interval '24 hours' > ${now} then 'upcoming' when ${closesAt} > ${now} then 'open' else 'closed' end`;
  return {
    columns: sql`g.kind, g.subject, g.reached, s.shape, ${stage} as stage`,
    join: sql`account_stretches s on g.ends_at is not null and s.account_id = g.account_id and ${coversSql("s", then)}`,
  };
}

export async function loadJudge(op: Op): Promise<Result<(gift: Judged) => Outcome>> {
  const behind = await catchUp(op, { withUse: false });
  if (behind) return behind;
  const catalog = await op.catalog();
  const snapshots = await loadSnapshots(op, catalog);
  return ok(({ kind, subject, reached, shape, stage }) => {
    const snapshot = snapshots.get(shape);
    const own = snapshot?.withoutGifts();
    const [feature, paid] = [
      byKey(catalog.features, subject),
      own?.standing.covering.find(({ source }) => source !== "free"),
    ];
    const has = feature && own?.has(feature);
    const rankOf = (plan: string) => byKey(catalog.plans, plan)?.rank ?? Number.NaN;
    const isPaid =
      kind === "grant"
        ? feature && has !== undefined && compareValues(catalog, feature, has, reached ?? undefined) >= 0
        : paid && rankOf(paid.plan) >= rankOf(subject);
    // It may have been revoked or extended, so its own last day says little.
    const isHeld =
      kind === "grant"
        ? snapshot?.account.grants.some((grant) => grant.feature === subject && !grant.paid)
        : snapshot?.standing.covering.some(({ plan, source }) => plan === subject && source === kind);
    return isPaid ? "paid" : stage === "upcoming" || (stage === "open" && isHeld) ? "running" : "unpaid";
  });
}

export type Conversion = { label: string } & Record<Outcome, number>;

/** What became of the trials, courtesy terms and grants that began in a period. */
export async function conversionsIn(op: Op, period: Period): Promise<Result<Conversion[]>> {
  const judge = await loadJudge(op);
  if (!judge.ok) return judge;
  const { columns, join } = judgedSql(op);
  const groups = await queryRows<Judged & { what: string; gifts: number }>(
    op.db,
    sql`select ${columns}, ${WHAT} as what, count(*)::int as gifts from gifts g join ${join}
      where ${period.has(sql`g.at`)} and ${await period.shows(sql`g.account_id`)} group by 1, 2, 3, 4, 5`,
  );
  const wording = await op.wording();
  const byWhat = new Map<string, Conversion>();
  for (const group of groups) {
    const counts = byWhat.get(group.what) ?? { label: whatLabel(group.what, wording), paid: 0, running: 0, unpaid: 0 };
    counts[judge.value(group)] += group.gifts;
    byWhat.set(group.what, counts);
  }
  return ok(
    [...byWhat.values()].sort((a, b) => b.paid - a.paid || b.unpaid - a.unpaid || a.label.localeCompare(b.label)),
  );
}
