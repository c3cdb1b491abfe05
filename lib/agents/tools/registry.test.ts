import { expect, test } from "vitest";
import { openTicket } from "@/lib/desk/cases/open-ticket";
import { denied } from "@/lib/domain/policy";
import { References } from "@/lib/domain/references";
import { Desk } from "@/lib/testing/desk";
import { demoWorld, must } from "@/lib/testing/world";
import { CHAT_TOOLS, runTool, toolOf } from ".";
import { isProblem } from "./shared/problems";

const hooli = { account: "Hooli" };
const contract = { reference: "PO-1", days: 30 };

/** Each works for an approver. A second one takes the other permission. */
const INPUTS = {
  search_handbook: [{ query: "refunds" }],
  find_accounts: [{ query: "Hooli" }],
  check_access: [{ ...hooli, feature: "sso" }],
  open_claim: [{ account: "Soylent", amount: "49" }],
  prepare_grant: [
    { ...hooli, feature: "sso", days: 1 },
    { ...hooli, feature: "builds", quantity: 5, ...contract },
  ],
  prepare_extension: [
    { ...hooli, days: 1 },
    { account: "Wayne", days: 1 },
  ],
  prepare_revocation: [hooli, { account: "Wayne" }],
  prepare_plan_change: [{ ...hooli, plan: "business", days: 1 }],
  prepare_add_on: [{ ...hooli, addOn: "analytics", ...contract }],
  prepare_withdrawal: [{ account: "mueller" }],
  prepare_courtesy: [{ account: "Globex", days: 1 }],
  prepare_role_change: [{ ...hooli, person: "Gavin", give: "admin" }],
  prepare_shortening: [
    { ...hooli, days: 1 },
    { account: "Wayne", days: 1 },
  ],
  prepare_quantity: [
    { ...hooli, addOn: "Build pack" },
    { ...hooli, quantity: 5 },
  ],
  prepare_contract: [{ ...hooli, plan: "business", ...contract }],
  prepare_renewal: [{ account: "Cyberdyne" }],
  prepare_contract_end: [{ account: "Cyberdyne" }, { account: "Soylent", void: true }],
  prepare_goodwill: [{ ...hooli, amount: "5 USD" }],
  prepare_block: [{ ...hooli, feature: "api-access" }],
  prepare_unblock: [{ account: "Initech" }],
  prepare_parent: [{ ...hooli, parent: "Soylent" }],
  prepare_merge: [{ ...hooli, duplicate: "Acme Labs" }],
  prepare_undo: [{ account: "mueller" }],
  draft_note: [{ ...hooli, text: "They write in German" }],
  prepare_bulk: [{ change: "grant", feature: "sso", days: 1, plan: "free" }],
  prepare_credit: [{ claim: "CL-509" }],
};

test("each tool works with the permissions that it declares, and with none of them missing", async () => {
  const world = await demoWorld();
  const { workspace } = world;
  await new Desk(world).apply("mueller", { kind: "plan", plan: "free", when: "term-end" });
  await new Desk(world).apply("initech", { kind: "block", feature: "seats" });
  await new Desk(world).apply("AC-682", { kind: "contract", plan: "business", reference: "C-1", days: 3 });
  const actor = world.as("sam", "assistant");
  const link = { account: "", email: "", ticket: "1", another: false };
  const { caseId } = must(await openTicket(actor, link));
  const { wording } = await new Desk(world, "sam").view(caseId);

  const whole = workspace.policy;
  async function works(tool, input, allowed) {
    const narrowed = {
      ...whole,
      withLimits: () => narrowed,
      decide(principal, question) {
        const decision = whole.decide(principal, question);
        return allowed.includes(question.action) ? decision : denied(decision, "policy.roles", "No.");
      },
    };
    workspace.policy = narrowed;
    const output = await runTool({ tool, input }, { actor, caseId, references: new References(), names: {}, wording });
    return (
      !isProblem(output) &&
      output.ifConfirmed !== "denied" &&
      output.accounts?.length !== 0 &&
      !output.refusal &&
      output.totals?.accounts !== 0
    );
  }

  const faults = [];
  for (const tool of CHAT_TOOLS) {
    const { needs: first, or = [] } = toolOf(tool);
    for (const [index, needs] of [first, ...or.map((action) => first.with(-1, action))].entries()) {
      const input = INPUTS[tool]?.[index] ?? hooli;
      if (!(await works(tool, input, needs))) faults.push(`${tool} needs more`);
      for (const action of needs)
        if (
          await works(
            tool,
            input,
            needs.filter((one) => one !== action),
          )
        )
          faults.push(`${tool} does without ${action}`);
    }
  }
  expect(faults).toEqual([]);
}, 60_000);
