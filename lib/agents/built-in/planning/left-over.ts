import { type ToolCall, type ToolName, toolOf } from "@/lib/agents/tools";
import { allOf } from "@/lib/base/text/phrases";
import { SCORE } from "../reading/link";
import { completed } from "./complete-call";
import { ask, assign } from "./fill-slots";
import { isWanted, type Marked, type Taken, VALUES } from "./marked";
import { offerOf } from "./offers";
import { joined, type Situation, shown, type TurnPlan } from "./plan";

// Whatever a message mentions is used, asked about, or named as left out.

const SURE_OF_A_BYSTANDER = 0.97;

/** Said in passing, these would still have changed the answer if they were meant, so the reply names them. */
const WORTH_NAMING = [...VALUES, "feature"];

const listed = (some: Marked[]) => allOf(some.map(({ text }) => shown(text)));

export function withLeftOver(
  tool: ToolName,
  plan: TurnPlan,
  { taken, left }: { taken: Taken; left: Marked[] },
  situation: Situation,
): TurnPlan {
  const { calls = [] } = plan;
  const [call] = calls;
  const isRead = toolOf(tool).effect === "reads";
  // A word that was taken for a name and names nothing is no reason to hold a look-up back.
  const isStray = ({ known, matches }: Marked) =>
    isRead && (matches ? (matches[0]?.score ?? 0) < SCORE.near : known === false);
  const rest = left.filter(({ type }) => type !== "person");
  const unused = rest.filter((one) => isWanted(one) && !isStray(one));
  const passing = rest.filter((one) =>
    isWanted(one) ? isStray(one) : one.mark === "aside" && (one.isOverruled || WORTH_NAMING.includes(one.type)),
  );

  const question = call && askOfAStranger(call, taken, left, situation);
  if (question) return question;
  if (call && unused.length > 0)
    return {
      sentences: [`I do not know what to do here with ${listed(unused)}. Shall I go on without that?`],
      offers: calls.map((one) => offerOf(one, situation.wording)),
      open: { calls },
    };
  const lacking = call ? quotedValuesFor(call, taken, situation) : [];
  const fuller = call && lacking.length > 0 ? (completed(call, lacking, situation).calls ?? []) : [];
  const named = [...passing, ...lacking.map(([, mention]) => mention)];
  return joined(plan, {
    sentences: named.length > 0 ? [`I left out ${listed(named)}.`] : [],
    offers: [...(call ? withoutTheUnknown(call, taken, left, situation) : []), ...fuller].map((one) =>
      offerOf(one, situation.wording),
    ),
  });
}

/** What was taken for a person may be an account that the user cannot see, and the last account must not stand in for it. */
function askOfAStranger(call: ToolCall, taken: Taken, left: Marked[], situation: Situation): TurnPlan | undefined {
  const { account } = call.input;
  const isPlaced = taken.some(([argument]) => argument === "account");
  const stranger = left.find(
    ({ type, known, mark, marks }) =>
      type === "person" && !known && !(mark === "aside" && (marks?.[0]?.probability ?? 1) >= SURE_OF_A_BYSTANDER),
  );
  if (toolOf(call.tool).effect !== "prepares" || !account || isPlaced || !stranger) return undefined;
  const question = `I found nobody called ${shown(stranger.text)}. Is this for ${account}?`;
  return ask(question, call, "account", [String(account)], situation);
}

/** Someone else's words order nothing, but a value in them that the change lacks is not dropped unseen. */
function quotedValuesFor({ tool, input }: ToolCall, taken: Taken, { message }: Situation): Taken {
  const quoted = toolOf(tool).effect === "prepares" ? message.quoted.map((one) => ({ ...one, mark: "" })) : [];
  return assign(tool, quoted).taken.filter(
    ([argument, { type }]) =>
      VALUES.includes(type) && input[argument] === undefined && !taken.some(([name]) => name === argument),
  );
}

/** An unknown word may have been taken for an account or a person. */
function withoutTheUnknown({ tool, input }: ToolCall, taken: Taken, left: Marked[], { state }: Situation): ToolCall[] {
  const [unknown] = taken.find(([argument, { type, known }]) => argument === type && known === false) ?? [];
  const named = [...taken.map(([, one]) => one), ...left].find(({ type, known }) => type === "account" && known);
  const account = named?.readings[0] ?? state.account;
  const mayBeNoName = unknown === "account" || (unknown === "person" && toolOf(tool).effect === "reads");
  return account && mayBeNoName ? [{ tool, input: { ...input, [unknown]: undefined, account } }] : [];
}
