import { BOUNDS } from "@/lib/base/bounds";
import { withArticle } from "@/lib/base/text/phrases";
import { prepareChange } from "@/lib/desk/changes/prepare-change";
import type { Effect } from "@/lib/domain/changes/effect";
import { KINDS } from "@/lib/domain/changes/kinds";
import type { Kind } from "@/lib/domain/changes/request";
import {
  ALL_KINDS,
  type ChangeRequest,
  declarationOf,
  isAboutPerson,
  outlineOf,
  type RequestOutline,
} from "@/lib/domain/changes/request";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { accountArgument, argumentsOf, flag, text } from "@/lib/domain/input/arguments";
import type { Arguments } from "@/lib/domain/input/command";
import type { Decision } from "@/lib/domain/policy";
import type { Audiences, Tool, ToolContext } from "../tool";
import { accountProblem, type Problem, personProblem, refused } from "./problems";
import { argumentsFor, requestFrom } from "./request-arguments";
import { accountSelector, personSelector } from "./selectors";

// What every `prepare_…` tool shares.

export interface PreparedAnswer {
  status: "prepared";
  change: string;
  account: string;
  person?: string;
  /** The parent, or the duplicate. */
  other?: string;
  grant?: string;
  request: RequestOutline;
  effect: Effect;
  /** What the policy would say if the user confirmed now. */
  ifConfirmed: Decision["outcome"];
  unmet: Decision["unmet"];
  hasReason: boolean;
}

export const changeArguments = {
  account: accountArgument,
  reason: text("Why, in the user's own words, if they said.", BOUNDS.reasonCharacters).optional(),
  corrects: flag("True if this corrects the last card, which is then withdrawn.").optional(),
};

/** The tool that a kind of change declares. */
export function preparingTool(kind: Kind): Tool<Arguments, PreparedAnswer, Audiences & { chat: string }> {
  const { label, fields, tool, commands, forWorkers } = declarationOf(kind);
  const [action, ...or] = KINDS[kind].actions;
  const noun = label.toLowerCase();
  const own = Object.entries(fields).flatMap(([name, { argument, argumentName = name }]) =>
    argument ? [[argumentName, argument] as const] : [],
  );
  return {
    description: tool.description,
    input: argumentsOf({
      ...changeArguments,
      ...(isAboutPerson(kind) && { account: accountArgument.optional() }),
      ...Object.fromEntries(own),
    }),
    slots: {
      account: ["account"],
      ...Object.fromEntries(
        Object.entries(fields).flatMap(([name, { slots, argumentName = name }]) =>
          slots ? [[argumentName, slots]] : [],
        ),
      ),
    },
    effect: "prepares",
    touches: tool.prepares,
    needs: ["case.work", "account.read", action],
    or,
    audiences: { chat: `Preparing the ${noun}`, workers: forWorkers && `Propose ${withArticle(noun)}`, mcp: true },
    commands,
    async run(input, context) {
      const request = requestFrom(kind, input, context);
      if ("status" in request) return request;
      const argument = fields.otherId?.argumentName;
      const typed = argument && (input as Arguments)[argument];
      return prepare(
        request,
        { ...input, other: argument && typed ? { argument, typed: String(typed) } : undefined },
        context,
      );
    },
    describe: describePrepared,
  };
}

type Prepare = { [K in Kind as (typeof KINDS)[K]["tool"]["name"]]: ReturnType<typeof preparingTool> };

export const PREPARING_TOOLS = Object.fromEntries(
  ALL_KINDS.map((kind) => [KINDS[kind].tool.name, preparingTool(kind)]),
) as Prepare;

export async function prepare(
  request: ChangeRequest,
  {
    account,
    person,
    reason,
    other,
  }: { account?: string; person?: string; reason?: string; other?: { argument: string; typed: string } },
  context: ToolContext,
): Promise<PreparedAnswer | Problem> {
  const { actor, caseId, references, names } = context;
  const prepared = await prepareChange(actor, {
    caseId,
    account: account === undefined ? undefined : accountSelector(account, references),
    person: person && personSelector(person, references),
    other: other && accountSelector(other.typed, references),
    request,
    reason: reason && references.spelledOut(reason, names),
  });
  if (!prepared.ok) return refused(prepared);
  const result = prepared.value;
  if ("candidates" in result)
    return { ...accountProblem(result, references), ...(result.isOther && { argument: other?.argument }) } as Problem;
  if ("people" in result) return personProblem(result, references);

  const about = {
    account: references.to("acc", result.accountId),
    person: result.person && references.to("per", result.person),
  };
  if (result.status === "not-prepared") {
    const { refusal } = result;
    if (!("lacks" in refusal))
      return {
        status: "refused",
        code: refusal.code,
        message: refusal.message,
        account: about.account,
        ...(refusal.link && { linked: true }),
      };
    const options = refusal.options.map(({ label, answer }) => ({
      label,
      input: argumentsFor(request.kind, answer, context),
    }));
    const { lacks: field, code, message } = refusal;
    return { status: "missing", field, code, message, ...about, request: outlineOf(request), options };
  }

  const { id, effect, decision } = result.change;
  const { grantId, otherId } = result.change.request;
  return {
    status: "prepared",
    change: references.to("change", id),
    ...about,
    other: otherId && references.to("acc", otherId),
    grant: grantId && references.to("grant", grantId),
    request: outlineOf(result.change.request),
    effect,
    ifConfirmed: decision.outcome,
    unmet: decision.unmet,
    hasReason: result.change.reason !== "",
  };
}

function describePrepared(
  { account, person, other, request, effect, ifConfirmed, unmet, hasReason }: PreparedAnswer,
  wording: Wording,
): string {
  const what = requestPhrase(request, wording) + (other ? `, ${other}` : "");
  const whom = person ? `${person} at ${account}` : account;
  const { named } = KINDS[request.kind];
  const opening = named ? `I prepared ${named.noun} for ${whom}: ${what}.` : `For ${whom}, I prepared ${what}.`;
  const prepared = [opening, ...(effect.warnings ?? [])].join(" ");
  const confirm = hasReason ? "confirm it" : "add a reason and confirm it";
  if (ifConfirmed === "allowed") return `${prepared} Nothing changes until you ${confirm}.`;
  if (ifConfirmed === "needs-approval")
    return `**Needs approval.** ${prepared} It goes to an approver when you ${confirm}.`;
  const why = unmet.filter(({ otherwise }) => otherwise === "deny").map(({ sentence }) => sentence);
  return `**Refused.** For ${whom}, ${what} is not allowed. ${why.join(" ")}`;
}
