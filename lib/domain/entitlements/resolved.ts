import { z } from "zod";
import type { Catalog, Feature } from "@/lib/domain/catalog/catalog";
import type { Value } from "@/lib/domain/features";
import { isMetered, kindOf } from "@/lib/domain/features";
import type { Uses } from "@/lib/domain/usage/use";
import { isUsedUp, withUse } from "@/lib/domain/usage/use";
import type { AccountFacts } from "./account-facts";
import type { Entitlement } from "./entitlements-at";
import { entitlementsAt, isEntitled } from "./entitlements-at";
import { STATES, standingAt } from "./standing";

const value = z
  .union([z.boolean(), z.number(), z.string(), z.array(z.string()), z.null()])
  .describe(
    "A flag is true or false. A quantity or a meter is a number, 0 when lacking, or “unlimited”. A setting is a number, a text or a list of texts, and null when lacking.",
  );

/** What the API, the command line and webhooks say of an account. */
export const resolvedSchema = z.object({
  account: z.string().describe("The external id."),
  at: z.iso.datetime(),
  plan: z.string().nullable(),
  state: z.enum(STATES),
  reasons: z.array(z.string()).describe("Why the account has nothing, if that is so."),
  entitlements: z.array(
    z.object({
      feature: z.string(),
      entitled: z.boolean().describe("It is also false for a meter that is used up, unless the plan allows overage."),
      value,
      used: z.number().nullable().optional().describe("Of a quantity or a meter. Null is unknown."),
      remaining: z.union([z.number(), z.literal("unlimited"), z.null()]).optional(),
      reportedAt: z.iso.datetime().nullable().optional().describe("When its use was last reported."),
      resetsAt: z.iso.datetime().nullable().optional().describe("Of a meter. It is null for one that never resets."),
      overage: z.literal(true).optional().describe("The plan lets the account go beyond the value."),
      reason: z
        .enum(["usage.limit-reached", "feature.blocked"])
        .optional()
        .describe("There is no room for more, or it is blocked."),
      sources: z.array(
        z.object({
          kind: z.enum(["plan", "add-on", "grant"]),
          key: z.string(),
          value,
          quantity: z.int().optional().describe("Of an add-on, when there are several. The value is of all together."),
          asOf: z.iso.datetime().optional().describe("Of a plan, when the account has an earlier version of it."),
          contract: z.string().optional().describe("Of a plan under a contract: its reference."),
          endsAt: z.iso.datetime().nullable(),
        }),
      ),
      next: z
        .object({ at: z.iso.datetime(), value })
        .nullable()
        .describe("When the value changes, unless something is done first."),
    }),
  ),
});

export type Resolved = z.infer<typeof resolvedSchema>;
export type ResolvedEntitlement = Resolved["entitlements"][number];

/** With no `uses` it is the allowance alone, which using something does not change. */
export function resolve(
  account: AccountFacts & { externalId: string },
  catalog: Catalog,
  at: Date,
  uses: Uses = new Map(),
): Resolved {
  const { plan, state, reasons } = standingAt(account, catalog, at);
  return {
    account: account.externalId,
    at: at.toISOString(),
    plan,
    state,
    reasons: reasons.map(({ code }) => code),
    entitlements: entitlementsAt(account, catalog, at).map((entitlement, index) =>
      resolveOne(withUse(entitlement, uses), catalog.features[index]),
    ),
  };
}

export function resolveOne(
  { feature: key, value, sources, next, use, blocked }: Entitlement,
  feature?: Feature,
): ResolvedEntitlement {
  const shown = (one: Value) => (one === false && feature && kindOf(feature).replaces ? null : one);
  const isRunOut = isEntitled({ sources }) && use && isUsedUp(use);
  return {
    feature: key,
    entitled: isEntitled({ sources }) && !(isRunOut && isMetered(feature)),
    value: shown(value),
    ...(use && { used: use.used, remaining: use.remaining, reportedAt: use.reportedAt, resetsAt: use.resetsAt }),
    ...(sources.some((source) => source.kind === "plan" && source.overage) && { overage: true }),
    ...(isRunOut && { reason: "usage.limit-reached" }),
    ...(blocked && { reason: "feature.blocked" }),
    // Rows come in no fixed order, and equal states must look equal.
    sources: sources
      .map((source) => ({
        kind: source.kind,
        key: source.kind === "plan" ? source.plan : source.kind === "add-on" ? source.addOn : source.grant,
        value: source.value,
        ...(source.kind === "add-on" && source.quantity && { quantity: source.quantity }),
        ...(source.kind === "plan" && source.asOf && { asOf: source.asOf }),
        ...(source.kind === "plan" && source.contract && { contract: source.contract }),
        endsAt: source.endsAt,
      }))
      .sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? 1 : -1)),
    next: next && { at: next.at, value: shown(next.value) },
  };
}
