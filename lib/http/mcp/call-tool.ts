import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Call } from "@/lib/agents/tools/call";
import { describeAgentOutput, runAgentTool } from "@/lib/agents/workers/run-agent-tool";
import { nameReferences } from "@/lib/desk/cases/names";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { References } from "@/lib/domain/references";
import type { Actor } from "@/lib/kernel/operation/actor";
import { publicUrl } from "@/lib/kernel/workspace/settings";
import { confirmationLink } from "./confirmation-link";
import { withHandles, withReferences } from "./handles";

/** The answer comes as a sentence, and as data. A refusal is an error that the agent's model can read. */
export async function callTool(actor: Actor, { tool, input }: Call, wording: Wording): Promise<CallToolResult> {
  const references = new References();
  const call = { tool, input: withReferences(input, references) };
  const output = await runAgentTool(call, { actor, references, names: {} });
  const named = await nameReferences(actor, references.stored);
  const names = named.ok ? named.value : {};

  const link =
    output.status === "prepared"
      ? await confirmationLink(actor, references.get(output.change)?.target ?? "")
      : undefined;
  const confirmAt = link?.ok
    ? link.value
    : output.status === "bulk-prepared"
      ? publicUrl(actor.workspace.settings) + output.path
      : undefined;
  const words =
    output.status === "prepared"
      ? `For ${output.account}, I prepared ${requestPhrase(output.request, wording)}. Nothing changes until a person confirms it${output.ifConfirmed === "needs-approval" ? " and an approver agrees" : ""}: ${confirmAt}`
      : [describeAgentOutput(call, output, wording), confirmAt].filter(Boolean).join(" ");
  const data = withHandles({ ...output, confirmAt }, references, names);
  return {
    content: [references.spelledOut(words, names), JSON.stringify(data)].map((text) => ({ type: "text", text })),
    structuredContent: data,
    isError: output.status === "refused",
  };
}
