import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import { KINDS } from "@/lib/domain/changes/kinds";
import type { ChangeRequest } from "@/lib/domain/changes/request";
import { type Decision, denied } from "@/lib/domain/policy";
import type { PolicyContext } from "@/lib/domain/policy-context";
import type { Op } from "@/lib/kernel/operation/operation";
import { lacksWorkerPolicies, WORKER_POLICIES } from "@/lib/kernel/policy/worker-policies";
import type { Account } from "@/lib/records/accounts/load-account";
import { loadWorker, type Worker } from "@/lib/staff/workers/worker";

/** The worker behind a change, and which of its run's changes that is, from 1. */
export interface Proposer {
  workerId: string;
  placeInRun: number;
}

/** A term gives every feature of its plan, so all of those must be the worker's. */
export function inFeatures(
  { features }: Pick<Worker, "features">,
  { feature, plan }: Pick<ChangeRequest, "feature" | "plan">,
  catalog: Catalog,
): boolean {
  const ofPlan = Object.keys(byKey(catalog.plans, plan)?.features ?? {});
  return features.length === 0 || (feature ? [feature] : ofPlan).every((key) => features.includes(key));
}

/**
 * Has a proposal decided with its worker's settings among the facts. They are read afresh each time, so a scope that
 * was narrowed after a proposal was made refuses it at confirmation, and at approval.
 */
export async function decideInScope(
  op: Op,
  { workerId, placeInRun }: Proposer,
  { account, request }: { account: Pick<Account, "id" | "resource">; request: ChangeRequest },
  decide: (facts: PolicyContext) => Decision,
): Promise<Decision> {
  const worker = await loadWorker(op, workerId);
  if (!worker) throw new Error("A proposal's worker is missing");
  const listed = worker.accounts.length === 0 || worker.accounts.includes(account.id);
  const decision = decide({
    inWorkerAccounts: listed && (worker.restricted || !account.resource.restricted),
    inWorkerFeatures: inFeatures(worker, request, await op.catalog()),
    inWorkerSkills: worker.skills.includes(KINDS[request.kind].tool.name),
    gatedForWorker: worker.gates.includes(request.kind),
    workerDays: worker.mostDays,
    workerQuantity: worker.mostQuantity,
    workerChanges: worker.mostChanges,
    placeInRun,
  });
  for (const code of WORKER_POLICIES)
    op.passes(`worker:${workerId}:${code}`, !decision.unmet.some((unmet) => unmet.code === code));
  const lacking = lacksWorkerPolicies(op.policy);
  return lacking ? denied(decision, lacking.code, lacking.message) : decision;
}
