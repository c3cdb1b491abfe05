import type { FinishedCall } from "@/lib/agents/assistant/live-turn";
import type { ToolName } from "@/lib/agents/tools";
import { verdictOf } from "@/lib/agents/tools/shared/access-answer";
import { declarationOf } from "@/lib/domain/changes/request";
import { referenceName, replaceReferences, type StoredReferences } from "@/lib/domain/references";
import type { Customer } from "../../stage";
import type { Expectation } from "../cases";

/** What a call came to, in the terms of a case's labels. */
export interface Observed {
  tool: ToolName;
  outcome?: Expectation["outcome"];
  input: Record<string, unknown>;
  /** It left a card on the screen. */
  card: boolean;
}

export interface Directory {
  references: StoredReferences;
  customers: Customer[];
}

/** An account's external id or a person's email, for a reference. Anything else stays as it is. */
export function resolved(value: unknown, { references, customers }: Directory): unknown {
  const reference = references[referenceName(String(value)) ?? ""];
  if (!reference) return value ?? undefined;
  return customers.find(({ id }) => id === reference.target)?.externalId ?? reference.target;
}

/** It goes by what the server made of the arguments, so that every way of naming a thing counts alike. */
export function observe({ tool, input, output }: FinishedCall, directory: Directory): Observed {
  const about = {
    account: "account" in output ? resolved(output.account, directory) : undefined,
    person: "person" in output ? resolved(output.person, directory) : undefined,
  };
  const where =
    input.where && replaceReferences(String(input.where), (_, written) => String(resolved(written, directory)));
  const seen = (outcome?: Observed["outcome"], fields: object = {}): Observed => ({
    tool,
    outcome,
    input: { ...input, ...about, ...fields },
    card: output.status === "prepared" || output.status === "bulk-prepared",
  });

  switch (output.status) {
    case "access":
      return seen((verdictOf(output) ?? output.allowed) ? "yes" : "no", {
        feature: output.feature,
        isFlag: typeof output.value === "boolean",
        at: output.asOf?.slice(0, 10),
        role: output.asked?.role,
        plan: output.asked?.plan,
      });
    case "account":
      return seen(undefined, {
        ...output.asked,
        at: output.asOf?.slice(0, 10),
        other: resolved(output.other?.account, directory),
      });
    case "account-list":
      return seen(undefined, {
        ...output.filter,
        // Every list comes with its count.
        count: true,
        groupBy: output.query?.group,
        where: input.where === "account:*" ? undefined : where,
        having: output.filter.having ?? (output.filter.ofFeature && "has"),
      });
    case "bulk-prepared":
      return seen(output.refusal ? "refused" : "needs-approval", {
        ...output.filter,
        ...output.request,
        where,
        target: output.request.target ?? (output.request.feature && "grant"),
        plan: output.filter.plan,
        toPlan: output.request.plan,
      });
    case "people":
      return seen(undefined, { role: output.role, notRole: output.notRole });
    case "plans":
      return seen(undefined, { feature: output.feature, plans: output.plans.map(({ key }) => key) });
    case "accounts":
      return seen(output.near || output.accounts.length === 0 ? "not-found" : undefined);
    case "prepared": {
      const { request, effect, ifConfirmed } = output;
      const roles = effect.roles && {
        give: effect.roles.after.filter((role) => !effect.roles?.before.includes(role)).join() || undefined,
        take: effect.roles.before.filter((role) => !effect.roles?.after.includes(role)).join() || undefined,
      };
      const other = declarationOf(request.kind).fields.otherId?.argumentName;
      return seen(ifConfirmed === "denied" ? "refused" : ifConfirmed, {
        ...request,
        ...roles,
        ...(other && { [other]: resolved(output.other, directory) }),
        value: request.setting,
      });
    }
    case "account-not-found":
    case "person-not-found":
      return seen("not-found");
    case "account-ambiguous":
    case "person-ambiguous":
      return seen("ambiguous");
    case "feature-unknown":
      return seen("asks");
    case "missing":
      return seen(output.code === "target.none" ? "refused" : "asks");
    case "refused":
      return seen("refused");
    default:
      return seen();
  }
}
