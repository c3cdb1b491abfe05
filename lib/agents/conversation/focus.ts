import type { ToolOutput } from "@/lib/agents/tools";
import { referenceName } from "@/lib/domain/references";
import type { ToolCall } from "../tools";
import { fieldAsked, isProblem } from "../tools/shared/problems";

/** The last calls, with the argument that they still lack, if there is one. */
export interface OpenCalls {
  calls: ToolCall[];
  asks?: string;
}

/** What "they", "she" and "it" mean. Each reply stores it, whichever model gave the reply, and the user can correct it. */
export interface Focus {
  account?: string;
  person?: string;
  feature?: string;
  last?: OpenCalls;
  /** The card that the last calls made. */
  change?: string;
  /** The case's subject and contact as they were. A new one takes the focus. */
  subject?: string;
  contact?: string;
}

export const FOCUS_SLOTS = ["account", "person", "feature"] as const;
export type FocusSlot = (typeof FOCUS_SLOTS)[number];

/** The focus that was stored, brought up to the case's present subject and contact. */
export function focusNow(stored: Focus = {}, { subject, contact }: Pick<Focus, "subject" | "contact">): Focus {
  const moved =
    subject && subject !== stored.subject && subject !== stored.account
      ? { account: subject, person: contact, last: undefined }
      : {};
  return { ...stored, ...moved, ...(contact !== stored.contact && { person: contact }), subject, contact };
}

export function focusOnAccount(focus: Focus, account: string | undefined): Focus {
  if (account === focus.account) return focus;
  return { ...focus, account, person: account === focus.subject ? focus.contact : undefined };
}

/** It goes by what the server found, and not by what was typed. After a name that found nothing, no older account stands in. */
export function focusAfter(
  before: Focus,
  parts: (ToolCall & { output?: ToolOutput })[],
  open: OpenCalls | undefined,
): Focus {
  let focus = before;
  const accounts = new Set<string>();
  const calls = parts.map(({ tool, input, output }): ToolCall => {
    const { account, person, feature } = aboutIn(output);
    if (account) accounts.add(account);
    if (account || (output && "candidates" in output) || output?.status === "person-not-found")
      focus = focusOnAccount(focus, accounts.size === 1 ? account : focus.subject);
    focus = {
      ...focus,
      person: person ?? soleHolderIn(output) ?? focus.person,
      feature: feature ?? testedIn(output) ?? (output?.status === "feature-unknown" ? undefined : focus.feature),
    };
    const found = Object.entries({ account, person, feature }).filter(([, value]) => value);
    return { tool, input: { ...input, ...Object.fromEntries(found) } };
  });
  if (!open && parts.length === 0) return focus;

  const outputs = parts.flatMap(({ output }) => output ?? []);
  const asks = outputs.filter(isProblem).map(fieldAsked).findLast(Boolean);
  const change = outputs.findLast((output) => output.status === "prepared")?.change;
  // A name that was not yet found may be of any account, so "they" no longer means the last one.
  const named = parts.length === 0 ? open?.calls[0]?.input.account : undefined;
  if (named && named !== focus.account)
    focus = focusOnAccount(focus, referenceName(String(named)) ? String(named) : focus.subject);
  // Nor does "it" mean the last feature, while a question about another is open.
  if (open?.asks === "feature") focus = { ...focus, feature: undefined };
  const last = open ?? { calls: calls.filter(({ tool }) => tool === calls.at(-1)?.tool), asks };
  return { ...focus, last, change };
}

function aboutIn(output: ToolOutput | undefined): Pick<Focus, FocusSlot> {
  if (!output) return {};
  if (output.status === "accounts")
    return output.accounts.length === 1 && !output.near ? { account: output.accounts[0]?.account } : {};
  const { account, person, feature, request, asked } = output as Focus & { request?: Focus; asked?: Focus };
  return { account, person: person ?? undefined, feature: feature ?? request?.feature ?? asked?.feature };
}

/** After "who is the owner?", "she" is the owner. */
const soleHolderIn = (output: ToolOutput | undefined): string | undefined =>
  output?.status === "people" && output.role && output.peopleInAll === 1 ? output.people[0]?.person : undefined;

/** After "who lacks SSO?", "it" is SSO. */
const testedIn = (output: ToolOutput | undefined): string | undefined =>
  output?.status === "account-list" ? output.filter.ofFeature : undefined;
