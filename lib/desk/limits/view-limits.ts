import { gte, sum } from "drizzle-orm";
import { gateCounts } from "@/db/schema";
import { ok, type ValueOf } from "@/lib/base/result";
import { DAY, later } from "@/lib/base/time/span";
import { isCounted, isMetered } from "@/lib/domain/features";
import { GATES } from "@/lib/domain/limits/gate-names";
import { LIMIT_NAMES, LIMITS, type LimitSpec } from "@/lib/domain/limits/limits";
import { limitOfFeature, quantityLimit } from "@/lib/domain/limits/quantity-limits";
import { policyLabel } from "@/lib/domain/policy";
import { operation } from "@/lib/kernel/operation/operation";
import { defaultLimitsOn } from "@/lib/kernel/workspace/rules";

const DAYS = 30;

export interface Counts {
  reached: number;
  refused: number;
}

export interface ShownLimit extends Omit<LimitSpec, "countedAs" | "initial"> {
  name: string;
  /** Null for a meter, whose default follows each account's allowance. */
  initial: number | null;
  /** Null for a feature that has no maximum of its own. */
  value: number | null;
  counts: Counts | null;
}

export type LimitsView = ValueOf<typeof viewLimits>;

/** Every limit and every gate, with how often each was reached and how often it refused. */
export const viewLimits = operation(
  { name: "limits.view", needs: "workspace.manage", kind: "read", audit: "optional" },
  async (op) => {
    await op.actor.workspace.gates.flush();
    const { gate, day, reached, refused } = gateCounts;
    const since = later(op.now(), -(DAYS - 1) * DAY).toISOString();
    const rows = await op.db
      .select({ gate, reached: sum(reached).mapWith(Number), refused: sum(refused).mapWith(Number) })
      .from(gateCounts)
      .where(gte(day, since.slice(0, 10)))
      .groupBy(gate);
    function countsOf(name: string): Counts {
      const { reached = 0, refused = 0 } = rows.find((row) => row.gate === name) ?? {};
      return { reached, refused };
    }

    const shown = (name: string, { countedAs = name, ...spec }: Counted, value: number | null): ShownLimit => ({
      ...spec,
      name,
      value,
      counts: countedAs === null ? null : countsOf(countedAs),
    });
    const defaults = defaultLimitsOn(op.actor.workspace.models);
    const own = new Map(Object.entries(op.rules.quantities));
    const perFeature = (await op.catalog()).features.filter(isCounted).map((feature) => {
      const spec = { ...quantityLimit(feature), initial: isMetered(feature) ? null : op.limits.maximumQuantity };
      return shown(limitOfFeature(feature.key), spec, own.get(feature.key) ?? null);
    });
    const policies = op.policy.ids.map((id) => [`policy.${id}`, policyLabel(id)] as const);
    const counted = ([name, label]: readonly [string, string]) => ({ name, label, counts: countsOf(name) });
    return ok({
      days: DAYS,
      limits: [
        ...LIMIT_NAMES.map((name) => shown(name, { ...LIMITS[name], initial: defaults[name] }, op.limits[name])),
        ...perFeature,
      ],
      policies: policies.map(counted),
      gates: Object.entries(GATES).map(counted),
    });
  },
);

type Counted = Omit<ShownLimit, "name" | "value" | "counts"> & { countedAs?: string | null };
