import { readdirSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { productPath } from "@/lib/base/process/product-path";
import { StartupError } from "@/lib/base/process/startup-error";
import { readTextFile } from "@/lib/base/text/text-file";
import { yamlExcess } from "@/lib/base/text/yaml-excess";
import { KINDS } from "@/lib/domain/changes/kinds";
import {
  ACCOUNT_ACTIONS,
  DEFAULT_POLICY_LIMITS,
  type PolicyQuestion,
  ROLES,
  WORKSPACE_ACTIONS,
} from "@/lib/domain/policy";
import { ATTRIBUTES } from "@/lib/domain/policy-context";
import { cedarPolicy } from "./cedar-policy";
import type { PolicySet } from "./policy-set";

const ON_ACCOUNTS = [...ACCOUNT_ACTIONS, ...Object.values(KINDS).flatMap(({ actions }) => actions)].sort();

const id = z.union([z.string(), z.int().transform(String)]);

const caseSchema = z.strictObject({
  name: z.string(),
  policy: z.string().transform((name) => name.replace(/^policy\./, "")),
  action: z.enum([...ON_ACCOUNTS, ...WORKSPACE_ACTIONS]),
  principal: z
    .strictObject({
      id: id.default("somebody"),
      roles: z.array(z.enum([...ROLES, "worker"])).default(["representative"]),
      level: z.int().default(1),
    })
    .prefault({}),
  resource: z
    .strictObject({
      restricted: z.boolean().default(false),
      seatsInUse: z.int().optional(),
      attributes: z.record(z.string(), z.union([z.string(), z.int()])).optional(),
    })
    .prefault({}),
  context: z
    .strictObject({
      ...ATTRIBUTES,
      requester: id,
      confirmer: id,
      limits: z.partialRecord(z.enum(Object.keys(DEFAULT_POLICY_LIMITS)), z.int()),
    })
    .partial()
    .prefault({}),
  holds: z.boolean(),
});

export interface CaseResult {
  file: string;
  name: string;
  policy: string;
  expected: boolean;
  /** What went wrong. Null is a pass. */
  miss: string | null;
}

/** The cases that sit beside a set, or the built-in ones for a set that has none. */
export function caseFilesFor(folder: string): string[] {
  const inFolder = (where: string) =>
    readdirSync(where)
      .filter((name) => /\.cases\.(ya?ml|json)$/.test(name))
      .sort()
      .map((name) => path.join(where, name));
  const own = inFolder(folder);
  return own.length > 0 ? own : inFolder(productPath("policies"));
}

export function runPolicyCases(set: PolicySet, files: string[]): CaseResult[] {
  const standard = cedarPolicy(set);
  return files.flatMap((file) =>
    readCases(file).map(({ name, policy, action, principal, resource, context: { limits, ...context }, holds }) => {
      const engine = limits ? standard.withLimits({ ...DEFAULT_POLICY_LIMITS, ...limits }) : standard;
      const onAccount = ON_ACCOUNTS.some((one) => one === action);
      const question = { action, resource: onAccount ? resource : undefined, context } as PolicyQuestion;
      const unmet = engine.decide(principal, question).unmet.map(({ code }) => code);

      let miss: string | null = null;
      if (policy !== "roles" && !engine.ids.includes(policy)) miss = `the set has no policy "${policy}"`;
      else if (unmet.includes("policy.error")) miss = "the policies could not be evaluated";
      else if (unmet.includes(`policy.${policy}`) === holds)
        miss = holds ? "it should hold, but is unmet" : "it should be unmet, but holds";
      return { file, name, policy, expected: holds, miss };
    }),
  );
}

function readCases(file: string): z.infer<typeof caseSchema>[] {
  const text = readTextFile(file);
  const excess = yamlExcess(text);
  if (excess) throw new StartupError(`${file} cannot be read as YAML or JSON: ${excess}.`);
  let content: unknown;
  try {
    content = parse(text);
  } catch (error) {
    throw new StartupError(`${file} cannot be read as YAML or JSON: ${(error as Error).message}`);
  }
  if (!Array.isArray(content) || content.length === 0)
    throw new StartupError(`${file} must hold a list of one or more cases.`);
  return content.map((entry, index) => {
    const parsed = caseSchema.safeParse(entry);
    if (parsed.success) return parsed.data;
    const faults = parsed.error.issues.map((issue) => [issue.path.join("."), issue.message].filter(Boolean).join(": "));
    throw new StartupError(`${file}, case ${index + 1}: ${faults.join("; ")}`);
  });
}
