import { count } from "@/lib/base/text/phrases";
import { formatRelative } from "@/lib/base/time/format";
import type { ChangeState } from "@/lib/desk/changes/change";
import { listRequests as list } from "@/lib/desk/changes/list-requests";
import { outlineOf, type RequestOutline } from "@/lib/domain/changes/request";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { argumentsOf } from "@/lib/domain/input/arguments";
import { refused } from "./shared/problems";
import { defineTool } from "./tool";

interface ListedRequest {
  account: string;
  request: RequestOutline;
  state: ChangeState;
  deniedByApprover: boolean;
  /** Its deadline while it waits, and else when it was decided or asked for. */
  at: string;
  case: { number: number; id?: string };
}

export interface RequestsAnswer {
  status: "requests";
  requests: ListedRequest[];
  more: boolean;
}

export const listRequests = defineTool({
  description:
    "Lists the changes that the user sent for approval in the last two weeks, in any case, and where each stands.",
  input: argumentsOf({}),
  effect: "reads",
  touches: "the user's own requests for approval",
  needs: ["case.work"],
  audiences: { chat: "Looking up your requests", mcp: true },
  commands: [{ name: "requests", takes: "", does: "Show where your requests stand", parse: () => ({}) }],

  async run(_input, { actor, references }) {
    const found = await list(actor);
    if (!found.ok) return refused(found);
    const requests = found.value.requests.map(
      (card): ListedRequest => ({
        account: references.to("acc", card.accountId),
        request: outlineOf(card.request),
        state: card.state,
        deniedByApprover: card.denial !== null,
        at: (
          (card.state === "awaiting-approval" ? card.approvalDeadline : card.decidedAt) ??
          card.confirmedAt ??
          card.preparedAt
        ).toISOString(),
        case: { number: card.caseNumber, id: card.caseIsReadable ? card.caseId : undefined },
      }),
    );
    return { status: "requests", requests, more: found.value.more } satisfies RequestsAnswer;
  },

  describe({ requests, more }: RequestsAnswer, wording) {
    const [first] = requests;
    if (!first) return "You have sent nothing for approval in the last two weeks.";
    const waiting = requests.filter(({ state }) => state === "awaiting-approval").length;
    const what = `${requestPhrase(first.request, wording)} for ${first.account}`;
    if (waiting === 0) return `Nothing of yours is waiting. Your latest request, ${what}, ${fate(first, wording)}.`;
    if (waiting === 1) return `**One request** of yours waits for an approver: ${what}. It ${fate(first, wording)}.`;
    return `**${more && waiting === requests.length ? "At least " : ""}${count(waiting, "request")}** of yours wait for an approver.`;
  },
});

function fate({ state, deniedByApprover, at }: ListedRequest, { now }: Wording): string {
  if (state === "awaiting-approval") return `lapses ${formatRelative(at, now)}`;
  if (state === "applied") return "was approved and applied";
  if (state === "upcoming") return "was approved, and has not started yet";
  if (state === "paying") return "was approved, and the ledger has not confirmed it yet";
  if (state === "unpaid") return "was approved, and then not paid";
  if (state === "refused") return deniedByApprover ? "was denied" : "was refused by the policy";
  return state === "expired" ? "expired with no decision" : state === "stale" ? "went out of date" : `was ${state}`;
}
