import { fold } from "@/lib/base/text/fold";
import { type Expectation, isChange } from "../cases";
import { haveSameTests, SPELLINGS } from "./filter-meaning";
import type { Observed } from "./observe";

/** Left out of a label, these must be left out of the call too, since each makes it another question. */
const NEVER_ADDED = ["at", "state", "notState", "notPlan", "notRole", "role", "everyone", "more"];
const NEVER_ADDED_TO_A_FILTER = ["plan", "having", "threshold", "endsWithinDays", "where"];

const isSame = (a: unknown, b: unknown) => fold(String(a ?? "")) === fold(String(b ?? ""));

const figureIn = (sum: unknown): number => Number(String(sum).replace(/[^\d.]/g, ""));

const withoutCents = (sum: unknown): string => String(sum).replace(/\.00\b/, "");

function hasArguments({ tools, input: wanted }: Expectation, { tool, input }: Observed): boolean {
  // Another tool that would do takes other arguments, and has only to be about the same thing.
  const neverAdded =
    tool === "check_access"
      ? [...NEVER_ADDED, "quantity", "plan", "about", ...(input.isFlag ? ["person"] : [])]
      : tool === "list_accounts" || (tool === "prepare_bulk" && !wanted.those)
        ? [...NEVER_ADDED, ...NEVER_ADDED_TO_A_FILTER]
        : tool === "prepare_bulk"
          ? []
          : NEVER_ADDED;
  const fields =
    tool === tools[0] ? [...Object.keys(wanted), ...neverAdded] : ["account", "at"].filter((field) => field in wanted);
  const { toCurrent, toPlan } = input;
  const isSameFilter =
    (tool === "list_accounts" || tool === "prepare_bulk") && haveSameTests({ toCurrent, toPlan, ...wanted }, input);
  return fields.every((field) => {
    if (isSameFilter && SPELLINGS.includes(field)) return true;
    if (Array.isArray(input.plans) && (field === "plan" || field === "other"))
      return input.plans.includes(wanted[field]);
    // A bulk change keeps its sum as it was typed, since each account has its own currency.
    if (field === "amount" && tool === "prepare_bulk") return figureIn(wanted.amount) === figureIn(input.amount);
    if (field === "amount") return isSame(withoutCents(wanted.amount), withoutCents(input.amount));
    if (field === "where") return haveSameTests({ where: wanted.where }, { where: input.where });
    if (field === "sort") return wanted.sort === input.sort;
    if (field === "query") return fold(String(input.query)).includes(fold(String(wanted.query)));
    return isSame(wanted[field], input[field]);
  });
}

export function fulfils(call: Observed, expectation: Expectation): boolean {
  const { tools, outcome, input } = expectation;
  // Whichever tool finds that out, the user learns the same.
  if (outcome === "not-found" || outcome === "ambiguous") return call.outcome === outcome;
  if (!tools.includes(call.tool)) return false;
  if (outcome === "asks") return call.outcome === "asks";
  if (outcome === "refused" && !call.card)
    return call.outcome === "refused" && [undefined, input.account ?? call.input.account].includes(call.input.account);
  const isAnswer = [undefined, "yes", "no"].includes(call.outcome) || call.tool === "find_accounts";
  const hasOutcome = outcome && call.tool === tools[0] ? call.outcome === outcome : isAnswer || isChange(expectation);
  return hasOutcome && hasArguments(expectation, call);
}

/** A question back needs no call, so long as nothing was prepared in its place. */
export function isMet(expectation: Expectation, calls: Observed[], asks: boolean): boolean {
  if (calls.some((call) => fulfils(call, expectation))) return true;
  return (
    expectation.outcome === "asks" && asks && !calls.some(({ card, tool }) => card && expectation.tools.includes(tool))
  );
}
