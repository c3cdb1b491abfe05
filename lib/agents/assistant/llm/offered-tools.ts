import type { Arguments } from "@/lib/domain/input/command";
import { INTENTS } from "../../built-in/learning/model";
import type { Message } from "../../built-in/reading/read-message";
import type { CaseState } from "../../conversation/case-state";
import { CHAT_TOOLS, isToolName, type ToolName } from "../../tools";
import { TOOL_DEFINITIONS, type ToolDefinition } from "../../tools/definitions";

// All the tools together would fill a small model's context. A turn is offered those that it may need, and can ask for more.

export const MORE_TOOLS = "more_tools";

/** The bytes keep a first prompt under 2,500 tokens, whichever tools come together. */
const MOST_OFFERED = { tools: 4, bytes: 5000 };
const BYTES = new Map(TOOL_DEFINITIONS.map((tool) => [tool.name, JSON.stringify(tool).length]));
const LEAST_LIKELY = 0.02;
const FOR_ANY_QUESTION: ToolName[] = ["check_access", "get_account"];

/** By the built-in model's reading of the message. */
export function toolsFor({ requests }: Message, { last }: CaseState): Set<ToolName> {
  const likely = requests
    .flatMap(({ guesses }) => guesses.filter(({ probability }) => probability >= LEAST_LIKELY))
    .sort((a, b) => b.probability - a.probability)
    .flatMap(({ label }) =>
      isToolName(label) ? label : INTENTS[label]?.group === "dialogue" ? (last?.calls[0]?.tool ?? []) : [],
    );
  let bytes = 0;
  const fitting = [...new Set([...likely, ...FOR_ANY_QUESTION])].filter((tool) => {
    const own = BYTES.get(tool) ?? 0;
    if (bytes + own > MOST_OFFERED.bytes) return false;
    bytes += own;
    return true;
  });
  return new Set(fitting.slice(0, MOST_OFFERED.tools));
}

export const moreTools = (names: ToolName[]): ToolDefinition<typeof MORE_TOOLS> => ({
  name: MORE_TOOLS,
  description: "Gives you another tool, if none of yours fits the request.",
  parameters: { type: "object", properties: { name: { type: "string", enum: names } }, required: ["name"] },
});

export function definitionsFor(offered: Set<ToolName>): ToolDefinition<string>[] {
  const others = CHAT_TOOLS.filter((name) => !offered.has(name));
  return [...[...offered].flatMap((one) => TOOL_DEFINITIONS.filter(({ name }) => name === one)), moreTools(others)];
}

export function addTools(offered: Set<ToolName>, { name }: Arguments): { status: string } {
  if (typeof name !== "string" || !isToolName(name)) return { status: "There is no such tool." };
  offered.add(name);
  return { status: `You can call ${name} now.` };
}
