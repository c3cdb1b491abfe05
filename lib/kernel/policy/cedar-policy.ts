import { createHash } from "node:crypto";
import * as cedar from "@cedar-policy/cedar-wasm/nodejs";
import canonicalize from "canonicalize";
import { formatMoney } from "@/lib/base/money/money";
import { logError } from "@/lib/base/process/log";
import { remembering } from "@/lib/base/remembering";
import {
  DEFAULT_POLICY_LIMITS,
  type Decision,
  type Policy,
  type PolicyLimits,
  type PolicyQuestion,
  type Principal,
  type Unmet,
} from "@/lib/domain/policy";
import type { PolicySet } from "./policy-set";

type Numbers = typeof DEFAULT_POLICY_LIMITS;

const AMOUNTS = ["creditTotal", "creditThreshold", "creditMaximum"];

const NO_ROLE: Unmet = { code: "policy.roles", otherwise: "deny", sentence: "Your role does not allow this." };
const FAILED: Unmet = {
  code: "policy.error",
  otherwise: "deny",
  sentence: "The policies could not be evaluated, so this is refused. An admin can find the cause in the log.",
};

/**
 * Permits and forbids are evaluated as two sets. In one set a matching forbid hides whether any role
 * permits, and a missing role would pass for a mere need of approval.
 */
export function cedarPolicy({ schema, policies }: PolicySet): Policy {
  const texts = (effect: string) =>
    Object.fromEntries(
      policies.filter((policy) => policy.effect === effect).map(({ id, text }) => [id, text.replaceAll("\r\n", "\n")]),
    );
  const sets = { permit: texts("permit"), forbid: texts("forbid") };
  const content = hashOf({ schema, sets });
  const restrictions = policies.filter((policy) => policy.effect === "forbid");
  // Each restriction once more with no conditions, which matches whatever reaches it.
  const parsed = { ...sets, scope: Object.fromEntries(restrictions.map(({ id, scope }) => [id, scope])) };

  cedar.preparseSchema(content, schema);
  for (const [name, staticPolicies] of Object.entries(parsed))
    cedar.preparsePolicySet(`${content}:${name}`, { staticPolicies });

  function matching(set: keyof typeof parsed, request: ReturnType<typeof cedarRequest>): string[] {
    const answer = cedar.statefulIsAuthorized({
      ...request,
      preparsedSchemaName: content,
      preparsedPolicySetId: `${content}:${set}`,
      validateRequest: true,
    });
    // Cedar skips a policy that errors, which for a forbid would allow.
    const errors =
      answer.type === "failure" ? answer.errors : answer.response.diagnostics.errors.map(({ error }) => error);
    if (answer.type === "failure" || errors.length > 0)
      throw new Error(errors.map(({ message }) => message).join("; "));
    return answer.response.diagnostics.reason;
  }

  function unmetBy(principal: Principal, question: PolicyQuestion, limits: Numbers): Unmet[] {
    const request = cedarRequest(principal, question, limits);
    const violated = matching("forbid", request);
    const values = { ...limits, ...question.resource, ...question.context, attributes: undefined };
    const unmet = [
      ...(matching("permit", request).length > 0 ? [] : [NO_ROLE]),
      ...restrictions
        .filter(({ id }) => violated.includes(id))
        .map(({ id, otherwise, sentence }) => ({ code: `policy.${id}`, otherwise, sentence: fill(sentence, values) })),
    ];
    return unmet.sort((a, b) => b.otherwise.localeCompare(a.otherwise));
  }

  const reachedBy: Policy["reachedBy"] = remembering(
    (principal, { action, resource }) => {
      const bare = { action, resource: resource && { restricted: false } } as PolicyQuestion;
      return matching("scope", cedarRequest(principal, bare, DEFAULT_POLICY_LIMITS)).map(
        (id) => `policy.${id}` as const,
      );
    },
    (principal, { action, resource }) => JSON.stringify([principal, action, Boolean(resource)]),
  );

  // Every operation asks for the limits in force, which seldom change.
  let latest: { key: string; policy: Policy } | undefined;

  function withLimits({ quantities = {}, ...numbers }: PolicyLimits): Policy {
    const key = JSON.stringify([numbers, quantities]);
    if (latest?.key === key) return latest.policy;
    const version = hashOf({ content, numbers, quantities });
    const maxima = new Map<unknown, number>(Object.entries(quantities));
    // An answer depends on nothing but what is asked, and most questions are the same few.
    const unmetNow = remembering(
      (principal: Principal, question: PolicyQuestion) => {
        const { feature, allowance } = question.context ?? {};
        const bySize = allowance && Math.floor((allowance * numbers.maximumTopUpPercent) / 100);
        const maximumQuantity = maxima.get(feature) ?? bySize ?? numbers.maximumQuantity;
        return unmetBy(principal, question, { ...numbers, maximumQuantity });
      },
      (...asked) => JSON.stringify(asked),
    );
    const policy: Policy = {
      version,
      policies: policies.map((one) => ({
        id: one.id,
        effect: one.effect === "permit" ? "permit" : one.otherwise,
        words: one.rule ? fill(one.rule, numbers) : null,
        source: one.text,
      })),
      limits: { ...numbers, quantities },
      ids: restrictions.map(({ id }) => id),
      decide(principal, question): Decision {
        try {
          const unmet = [...unmetNow(principal, question)];
          if (unmet.some(({ otherwise }) => otherwise === "deny")) return { outcome: "denied", unmet, version };
          return { outcome: unmet.length > 0 ? "needs-approval" : "allowed", unmet, version };
        } catch (error) {
          logError(error, "A policy decision failed", { action: question.action });
          return { outcome: "denied", unmet: [FAILED], version };
        }
      },
      reachedBy,
      withLimits,
    };
    latest = { key, policy };
    return policy;
  }

  return withLimits(DEFAULT_POLICY_LIMITS);
}

function hashOf(value: object): string {
  return createHash("sha256")
    .update(canonicalize(value) ?? "")
    .digest("hex");
}

function cedarRequest({ id, roles, level }: Principal, { action, resource, context }: PolicyQuestion, limits: Numbers) {
  const user = { type: "User", id };
  const target = { type: resource ? "Account" : "Workspace", id: "this" };
  const neutral = { approved: false, hasContact: false, contactVerified: false, contactIsOwner: false };
  const { attributes = {}, ...facts } = resource ?? {};
  // Lists filter by who may read in SQL, which knows of no attribute.
  const tagged = (type: string, of: string) => ({
    uid: { type, id: "this" },
    attrs: {},
    parents: [],
    tags: Object.fromEntries(
      Object.entries(attributes).filter(([, value]) => typeof value === of && action !== "account.read"),
    ),
  });
  const [choices, numbers] = [tagged("Choices", "string"), tagged("Numbers", "number")];
  const links: cedar.Context = !resource
    ? {}
    : { choices: { __entity: choices.uid }, numbers: { __entity: numbers.uid } };
  return {
    principal: user,
    action: { type: "Action", id: action },
    resource: target,
    context: { ...neutral, ...given(context), limits },
    entities: [
      { uid: user, attrs: { id, roles, level }, parents: [] },
      { uid: target, attrs: { ...given(facts), ...links }, parents: [] },
      ...(resource ? [choices, numbers] : []),
    ],
  };
}

function given(attributes: object = {}): cedar.Context {
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== undefined));
}

function fill(sentence: string, values: Record<string, string | number | boolean | undefined>): string {
  const { currency } = values;
  return sentence.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    const isMoney = AMOUNTS.includes(name) && typeof value === "number" && typeof currency === "string";
    return isMoney ? formatMoney({ amount: value, currency }) : value.toLocaleString("en");
  });
}
