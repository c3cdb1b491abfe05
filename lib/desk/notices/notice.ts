import type { notices, workerRuns } from "@/db/schema";
import { capitalize, count, oneLine } from "@/lib/base/text/phrases";
import { formatExact, formatLastDay } from "@/lib/base/time/format";
import type { RequestOutline } from "@/lib/domain/changes/request";
import { giftOf, isAboutPerson } from "@/lib/domain/changes/request";
import { targetPhrase } from "@/lib/domain/changes/shared/target";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Worded } from "@/lib/staff/notices/message";
import { badged } from "@/lib/staff/workers/names";

/** Those that are about one case. */
export type NoticeKind = Exclude<
  (typeof notices.$inferSelect)["kind"],
  "unassigned" | "security" | "run" | "billing" | "contract-ending" | "webhook" | "entered" | `bulk-${string}`
>;

export const UNASSIGNED: Worded = {
  title: "Cases need an assignee",
  body: "Open cases that nobody is working on are in the inbox.",
  path: "/inbox",
};

export const contractNotice = (
  { id, name }: { id: string; name: string },
  endsAt: Date,
  { timeZone }: Wording,
): Worded => ({
  title: `A contract ends: ${oneLine(name, 80)}`,
  body: `Its last day is ${formatLastDay(endsAt, timeZone)}, and no renewal is entered.`,
  path: `/accounts/${id}`,
});

type Run = typeof workerRuns.$inferSelect;

export function runNotice({ id, workerId, failure, proposals, findings }: Run, workerName: string): Worded {
  const [who, path] = [badged(workerName), `/workers/${workerId}/runs/${id}`];
  if (failure) return { title: `A run did not finish: ${who}`, body: failure, path };
  if (proposals > 0)
    return {
      title: `Proposals to confirm: ${who}`,
      body: `It left ${count(proposals, "proposal")} in the inbox.`,
      path: "/inbox",
    };
  return { title: `A report: ${who}`, body: `It has ${count(findings, "finding")}.`, path };
}

/** What a notice is made of. It never holds a reason: that stays behind its link. */
export interface NoticeFacts {
  kind: NoticeKind;
  caseId: string;
  caseNumber: number;
  dueAt: Date | null;
  change?: {
    id: string;
    accountId: string;
    request: RequestOutline;
    accountName: string;
    /** Whose role it changes. Only the app is given it, since no erasure reaches a sent email or a Slack channel. */
    personName?: string;
    /** Set where an approver approved less. */
    askedFor?: string | null;
    inStripe?: boolean;
    requester: string;
    decider?: string;
  };
}

/** Where it leads. A notice decides nothing by itself. */
export function noticePath({ kind, caseId, change }: NoticeFacts, mayOpenCase = true): string {
  if (change && !mayOpenCase) return `/accounts/${change.accountId}`;
  return change && ["waiting", "reminder", "review"].includes(kind) ? `/inbox/${change.id}` : `/cases/${caseId}`;
}

export function noticeText(
  { kind, caseNumber, dueAt, change }: NoticeFacts,
  wording: Wording,
): { title: string; body: string } {
  if (!change || kind === "assigned") return { title: `Case ${caseNumber} is yours`, body: "It was handed to you." };

  const { request, requester, decider = "An approver" } = change;
  const account = oneLine(change.accountName, 80);
  const whose = isAboutPerson(request.kind) ? ` for ${oneLine(change.personName ?? "one of its people", 60)}` : "";
  const what = requestPhrase(request, wording) + whose;
  const due = dueAt && formatExact(dueAt, wording);
  const target = giftOf(request);
  const ending = target ? capitalize(targetPhrase({ ...request, target }, wording)) : "The contract";
  const [noun, ledger, made] = change.inStripe ? ["change", "Stripe", "made"] : ["credit", "the ledger", "paid"];
  const [verdict, approved] = change.askedFor
    ? ["Approved in part", `${requester} asked for ${change.askedFor}. ${decider} approved ${what}`]
    : ["Approved", `${decider} approved ${requester}'s request for ${what}`];
  const [title, body] = {
    waiting: ["Approval needed", `${requester} asks for ${what}. The request lapses on ${due}.`],
    reminder: ["Still waiting for approval", `${requester} asked for ${what}. The request lapses on ${due}.`],
    applied: [verdict, `${approved}, and it is applied.`],
    paying: [verdict, `${approved}, and it is on its way to ${ledger}.`],
    upcoming: [verdict, `${approved}.`],
    returned: ["Sent back", `An approver has a question about ${what}. Answer it on the card, and confirm again.`],
    "not-started": ["Not started", `On its day, ${what} no longer held as it was confirmed, so nothing changed.`],
    review: [`A ${noun} needs settling`, `The outcome of ${what} is not known. Check ${ledger}, and settle it.`],
    paid: [`${capitalize(noun)} complete`, `${capitalize(ledger)} has ${what}.`],
    unpaid: [
      `${capitalize(noun)} not ${made}`,
      `An approver found that ${what} was not ${made}.${request.claim ? " The claim is open again." : ""}`,
    ],
    denied: ["Denied", `${decider} denied ${requester}'s request for ${what}.`],
    refused: ["Not applied", `${decider} approved ${requester}'s request for ${what}, but the policy now refuses it.`],
    stale: ["Not applied", `${decider} approved ${requester}'s request for ${what}, but it was out of date.`],
    expired: ["Expired", `Nobody decided on ${requester}'s request for ${what} in time.`],
    ending: ["Ends soon", `${ending} ends on ${due}.`],
  }[kind];
  return { title: `${title}: ${account}`, body: body ?? "" };
}
