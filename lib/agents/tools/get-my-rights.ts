import { foldedWords } from "@/lib/base/text/fold";
import { count, formatNumber, inSentence, withArticle } from "@/lib/base/text/phrases";
import { argumentsOf, text } from "@/lib/domain/input/arguments";
import type { Principal } from "@/lib/domain/policy";
import { describeRights, type Right } from "@/lib/staff/users/describe-rights";
import { roleLabel } from "@/lib/staff/users/role-label";
import { refused } from "./shared/problems";
import { defineTool } from "./tool";

export interface RightsAnswer {
  status: "rights";
  roles: Principal["roles"];
  level: number;
  rights: Right[];
  /** The ability that the question was about. */
  asked?: string;
}

export const getMyRights = defineTool({
  description:
    "Says what the user may do alone, what needs an approver, and their limits, from their roles and the policies.",
  input: argumentsOf({ about: text("What the user wants to do, if they said.").optional() }),
  slots: { about: ["message"] },
  effect: "reads",
  touches: "what the policies let the user do",
  needs: ["case.work"],
  audiences: { chat: "Asking the policy", mcp: true },
  commands: [{ name: "rights", takes: "", does: "Show what you may do", parse: () => ({}) }],

  async run({ about = "" }, { actor }) {
    const found = await describeRights(actor);
    if (!found.ok) return refused(found);
    const asked = closest(found.value.rights, foldedWords(about))?.ability;
    return { status: "rights", ...found.value, asked } satisfies RightsAnswer;
  },

  describe({ roles, level, rights, asked }: RightsAnswer) {
    const you = `You are ${withArticle(roleLabel(roles, level).toLowerCase().replace(" · ", " and "))}.`;
    const right = rights.find(({ ability }) => ability === asked) ?? rights[0];
    if (!right) return you;
    const ability = right.ability.replace(/^./, inSentence);
    const sentence =
      right.outcome === "denied"
        ? `You cannot ${ability}.`
        : `You can ${ability}: ${rightPhrase(right).replace(/^./, inSentence)}.`;
    return asked ? `${sentence} The panel lists the rest.` : `${you} ${sentence} The panel lists the rest.`;
  },
});

/** The one right whose words the question shares most. */
function closest(rights: Right[], words: string[]): Right | undefined {
  const stems = words.filter((word) => word.length > 2).map((word) => word.replace(/s$/, "").slice(0, 5));
  const score = ({ ability }: Right) =>
    foldedWords(ability).filter((word) => word.length > 2 && stems.includes(word.replace(/s$/, "").slice(0, 5))).length;
  return rights.filter(score).sort((a, b) => score(b) - score(a))[0];
}

/** "Up to 14 days alone, and 90 with an approver". */
export function rightPhrase({ outcome, limits, orWith }: Right): string {
  if (outcome === "denied") return "Not allowed";
  if (!limits) {
    const contact = orWith && `, or when a verified ${orWith} asks`;
    return outcome === "allowed" ? "On your own" : `With an approver${contact ?? ""}`;
  }
  const { unit, alone, most } = limits;
  const upTo = (amount: number | null) =>
    amount === null
      ? "any amount"
      : `up to ${unit === "days" ? count(amount, "day") : formatNumber(amount)}${unit === "share" ? "% of its allowance" : ""} in all`;
  if (alone === 0) return `With an approver, ${upTo(most)}`;
  return `On your own ${upTo(alone)}${most === alone ? "" : `, and with an approver ${upTo(most).replace(" in all", "")}`}`;
}
