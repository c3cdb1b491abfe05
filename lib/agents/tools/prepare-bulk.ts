import { BOUNDS } from "@/lib/base/bounds";
import { refuse } from "@/lib/base/result";
import { capitalize, count, formatNumber } from "@/lib/base/text/phrases";
import type { BulkTotals } from "@/lib/desk/bulk/bulk";
import { prepareBulk as prepare } from "@/lib/desk/bulk/prepare-bulk";
import { viewBulk } from "@/lib/desk/bulk/view-bulk";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { KINDS } from "@/lib/domain/changes/kinds";
import {
  BULK_KINDS,
  type ChangeRequest,
  type Kind,
  outlineOf,
  type RequestOutline,
} from "@/lib/domain/changes/request";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { isCounted } from "@/lib/domain/features";
import { argumentsOf, choice, flag, number, text } from "@/lib/domain/input/arguments";
import type { Gap } from "@/lib/domain/input/gap";
import { is } from "@/lib/domain/queries/query";
import { narrowed } from "@/lib/domain/queries/syntax";
import { FILTER_ARGUMENTS, type FilterArguments, filterFrom, filterPhrase, namedIn } from "./shared/filter-arguments";
import { changeArguments } from "./shared/preparing";
import { type Problem, refused } from "./shared/problems";
import { requestFrom } from "./shared/request-arguments";
import { defineTool } from "./tool";

export interface BulkAnswer {
  status: "bulk-prepared";
  /** Its page, where it is looked over and confirmed. */
  path: string;
  request: RequestOutline;
  filter: FilterArguments;
  /** Whom it is for, as that follows "accounts". */
  words: string;
  /** Left out while its rows are still being worked out. */
  totals?: BulkTotals;
  matching: number;
  unmatched: number;
  refusal?: string;
}

const ONLY_ONE_FEATURE = ["has", "lacks", "near-limit", "used-up", "granted", "gifted"];

export const prepareBulk = defineTool({
  description:
    "Prepares one change for every account that a filter matches, or that is named. With no filter, for all accounts.",
  input: argumentsOf({
    change: choice(BULK_KINDS as [Kind, ...Kind[]], "A top-up is a grant, and a credit is goodwill."),
    feature: text("What is given, extended, revoked or blocked.").optional(),
    quantity: number("How many to add.").optional(),
    days: number("How many days.").optional(),
    until: text("Or the last day, as YYYY-MM-DD.").optional(),
    target: choice(["grant", "trial", "courtesy"], "What to extend or revoke.").optional(),
    amount: text("Each one's credit, as the user wrote it.").optional(),
    toPlan: text("The plan to move to.").optional(),
    accounts: text("Accounts that are named, with semicolons between.", BOUNDS.noteCharacters).optional(),
    those: flag("With the last list's filter repeated.").optional(),
    ...FILTER_ARGUMENTS,
    reason: changeArguments.reason,
  }),
  slots: {
    feature: ["feature"],
    quantity: ["number"],
    days: ["length", "number/days"],
    until: ["day"],
    amount: ["money"],
    toPlan: ["plan/to"],
    accounts: ["accounts"],
    plan: ["plan"],
    notPlan: ["plan/not"],
    endsWithinDays: ["length/ends"],
    ofFeature: ["feature/having"],
    threshold: ["number/than"],
    at: ["day/past"],
    where: ["filter"],
  },
  effect: "prepares",
  touches: "one change for many accounts",
  needs: ["case.work", "account.read", "change.bulk", "grant.create"],
  audiences: { chat: "Preparing the bulk change", mcp: true },

  async run(input, context): Promise<BulkAnswer | Problem> {
    const { actor, caseId, references, names } = context;
    const { change: kind, toPlan, accounts, those, state, having = "" } = input;
    // "Top up everyone who is out of builds" names its feature once.
    const isOfOne = ONLY_ONE_FEATURE.includes(having);
    const feature = input.feature ?? input.ofFeature;
    const ofFeature = input.ofFeature ?? (isOfOne && takesTest(having, feature, context.wording) ? feature : undefined);
    const filter = filterFrom({ ...input, ofFeature }, context);
    if ("status" in filter) return filter;
    if (those && !filter.where) return refused(refuse("bulk.which", "Say which accounts, or list them first."));

    // To extend those on a trial is to extend their trial.
    const target = input.target ?? (!feature && (state === "trial" || state === "courtesy") ? state : undefined);
    // To move those on an earlier version of a plan to that plan is to move them to its current one.
    const isToItself = findNamed(context.wording.catalog.plans, toPlan ?? "")?.key === (filter.asked.plan ?? null);
    const toCurrent = (having === "earlier-version" && isToItself) || undefined;
    const request = requestFrom(kind, { ...input, feature, target, plan: toPlan, toCurrent }, context);
    if ("status" in request) return request;
    if (!feature && takesAFeature(kind)) return refused(refuse("bulk.feature-missing", "Say which feature."));
    const named = accounts?.split(";").map((typed) => references.get(typed.trim())?.target ?? typed);
    const where = named ? narrowed(filter.where, is("account", ...named)) : filter.where;
    const originId = caseId ?? ("id" in actor.who ? actor.who.id : undefined);
    const reason = input.reason && references.spelledOut(input.reason, names);
    const prepared = await prepare(actor, { request, where, at: input.at, reason, originId });
    if (!prepared.ok) return "lacks" in prepared ? missing(prepared as Gap, request) : refused(prepared);

    const viewed = await viewBulk(actor, { bulkId: prepared.value.id });
    if (!viewed.ok) return refused(viewed);
    const { bulk, totals, refusal } = viewed.value;
    const others = !named && namedIn(bulk.target.where ?? "", context);
    return {
      status: "bulk-prepared",
      path: `/bulk/${bulk.id}`,
      request: outlineOf(bulk.request),
      filter: filter.asked,
      words: named
        ? "that you named"
        : others
          ? filterPhrase({ where: bulk.target.where, at: input.at }, context.wording, others)
          : bulk.target.words,
      totals: bulk.state === "prepared" ? totals : undefined,
      matching: Object.values(totals.rows).reduce((a, b) => a + b),
      unmatched: bulk.target.misses.length,
      refusal,
    };
  },

  describe({ request, words, totals, matching, unmatched, refusal }: BulkAnswer, wording) {
    const what = requestPhrase(request, wording);
    const whom = words ? `the ${count(matching, "account")} ${words}` : `all ${count(matching, "account")}`;
    const missed = unmatched > 0 ? ` ${count(unmatched, "name")} matched no account, or several.` : "";
    if (refusal) return `**Refused.** ${capitalize(what)} for ${whom} is not allowed. ${refusal}`;
    if (matching === 0) return `I found no accounts ${words}, so ${what} would change nothing.${missed}`;
    if (!totals) return `I am working out ${what} for ${whom}.${missed} Look it over and confirm it on its page.`;
    if (totals.accounts === 0) return `Of ${whom}, none can have ${what}. Its page says why.${missed}`;
    const left = matching - totals.accounts;
    return `**Needs approval.** I prepared ${what} for ${left > 0 ? `${formatNumber(totals.accounts)} of ` : ""}${whom}.${missed} Nothing changes until you confirm it on its page and an approver agrees.`;
  },
});

/** What is extended or revoked can be a trial, which has no feature. */
export const takesAFeature = (kind: Kind): boolean =>
  "feature" in KINDS[kind].fields && !("target" in KINDS[kind].fields);

/** Only an amount can be used up. */
const takesTest = (having: string, feature: string | undefined, { catalog }: Wording) =>
  !["near-limit", "used-up"].includes(having) || isCounted(findFeature(catalog, feature ?? ""));

function missing({ lacks, code, message, options }: Gap, request: ChangeRequest): Problem {
  const field = lacks === "plan" ? "toPlan" : lacks;
  const answers = options.map(({ label, answer }) => ({
    label,
    input: "plan" in answer ? { toPlan: answer.plan } : { ...answer },
  }));
  return {
    status: "missing",
    field,
    code,
    message,
    account: "each account",
    request: outlineOf(request),
    options: answers,
  };
}
