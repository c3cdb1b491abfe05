import { BOUNDS } from "@/lib/base/bounds";
import { ok, type Result, refuse } from "@/lib/base/result";
import { readNumber } from "@/lib/base/text/numbers";
import { formatNumber } from "@/lib/base/text/phrases";
import { DEFAULT_POLICY_LIMITS } from "@/lib/domain/policy";

export interface LimitSpec {
  group: "Policies" | "Cases" | "Messages" | "LLM" | "Sign-in" | "Search and requests" | "Security notices";
  label: string;
  unit: string;
  initial: number;
  range: readonly [least: number, most: number];
  /** The gate whose counts speak for it, if not its own. Null for a number that refuses nothing. */
  countedAs?: `policy.${string}` | null;
}

const MONEY = "USD";
const policy = DEFAULT_POLICY_LIMITS;

const limit = (
  group: LimitSpec["group"],
  label: string,
  [initial, unit]: [number, string],
  range: LimitSpec["range"],
  countedAs?: LimitSpec["countedAs"],
): LimitSpec => ({ group, label, unit, initial, range, countedAs });

/** Every number that an admin can change. An operation finds those in force in `op.limits`. */
// biome-ignore format: a line for each reads as the table that it is
export const LIMITS = {
  grantDays: limit("Policies", "Grants with no approver", [policy.grantDays, "days"], [0, 3650], "policy.long-grant-needs-approval"),
  trialDays: limit("Policies", "Trials with no approver", [policy.trialDays, "days"], [0, 3650], "policy.long-trial-needs-approval"),
  courtesyDays: limit("Policies", "Courtesy terms with no approver", [policy.courtesyDays, "days"], [0, 3650], "policy.long-courtesy-needs-approval"),
  maximumDays: limit("Policies", "The longest that anyone may give", [policy.maximumDays, "days"], [1, 3650], "policy.days-within-maximum"),
  lookBackDays: limit("Policies", "Earlier days count for", [90, "days"], [1, 3650], null),
  upgradeRank: limit("Policies", "Upgrades with no contact or approver, up to", [policy.upgradeRank, "rank"], [0, 1000], "policy.high-upgrade-needs-contact-or-approval"),
  maximumQuantity: limit("Policies", "The most of a quantity in grants", [policy.maximumQuantity, "extra"], [0, 1e9], "policy.quantity-within-maximum"),
  topUpPercent: limit("Policies", "Top-ups with no approver", [policy.topUpPercent, "% of the allowance"], [0, 10_000], "policy.large-top-up-needs-approval"),
  maximumTopUpPercent: limit("Policies", "The most of a meter in top-ups", [policy.maximumTopUpPercent, "% of the allowance"], [0, 10_000], "policy.quantity-within-maximum"),
  bulkAccounts: limit("Policies", "The most accounts in one bulk change", [policy.bulkAccounts, "accounts"], [0, BOUNDS.bulkAccounts], "policy.bulk-within-maximum"),

  approvalHours: limit("Cases", "A request waits for an approver", [72, "hours"], [1, 720]),
  ticketVerificationHours: limit("Cases", "Verification by a signed-in ticket holds", [24, "hours"], [1, 720], "policy.contact-is-verified"),
  verificationMinutes: limit("Cases", "Other verification holds", [30, "minutes"], [1, 1440], "policy.contact-is-verified"),
  failedVerificationDays: limit("Cases", "A failed verification shows", [7, "days"], [1, 365], null),
  idleCaseHours: limit("Cases", "A case of questions alone closes after", [24, "hours"], [1, 720], null),
  retentionDays: limit("Cases", "A conversation is deleted after", [365, "days"], [1, 36_500], null),

  messageCharacters: limit("Messages", "Length of a message", [8000, "characters"], [100, 50_000]),
  messagesAMinute: limit("Messages", "Messages of a user in a minute", [20, "messages"], [1, 10_000]),
  messagesADay: limit("Messages", "Messages of a user in a day", [500, "messages"], [1, 1_000_000]),

  llmBudget: limit("LLM", "Budget for a day; 0 turns the LLM off", [50, MONEY], [0, 1_000_000]),
  inputPrice: limit("LLM", "Price of a million input tokens", [2, MONEY], [0, 10_000], null),
  outputPrice: limit("LLM", "Price of a million output tokens", [12, MONEY], [0, 10_000], null),
  modelCalls: limit("LLM", "Calls in a turn", [5, "calls"], [2, 12]),
  outputTokens: limit("LLM", "Length of a call's answer", [1024, "tokens"], [64, 32_768]),
  historyMessages: limit("LLM", "Latest messages that a model sees", [20, "messages"], [4, 200]),

  // Above the limit for an email, so that one person's failures cannot use up the address of a whole office.
  triesByAddress: limit("Sign-in", "Failed sign-ins from an address in a minute", [30, "tries"], [1, 1000]),
  triesByEmail: limit("Sign-in", "Failed sign-ins for an email in a minute", [10, "tries"], [1, 1000]),
  codeTries: limit("Sign-in", "Wrong codes of a user in an hour", [10, "tries"], [1, 100]),
  idleMinutes: limit("Sign-in", "A sign-in ends when idle for", [60, "minutes"], [5, 43_200]),
  signInHours: limit("Sign-in", "A sign-in ends after", [12, "hours"], [1, 720]),

  searchCharacters: limit("Search and requests", "The shortest search", [2, "characters"], [2, 10]),
  searchResults: limit("Search and requests", "Results on a page", [20, "accounts"], [5, 100]),
  searchesAMinute: limit("Search and requests", "Searches of a user in a minute", [120, "searches"], [1, 10_000]),
  mcpCallsAMinute: limit("Search and requests", "Tool calls through MCP in a minute, for one owner", [120, "calls"], [1, 10_000]),
  requestKilobytes: limit("Search and requests", "Size of a request", [256, "KB"], [64, 1024]),
  importMegabytes: limit("Search and requests", "Size of an import", [200, "MB"], [1, 1000]),

  noticeFailedSignIns: limit("Security notices", "Failed sign-ins in an hour", [20, "tries"], [1, 1000], null),
  noticeRefusals: limit("Security notices", "Refusals in an hour", [30, "refusals"], [1, 1000], null),
  noticeLookUps: limit("Security notices", "Look-ups of different accounts in an hour", [100, "look-ups"], [1, 1000], null),
  noticeRoleChanges: limit("Security notices", "Changes of roles or access in an hour", [5, "changes"], [1, 1000], null),
} satisfies Record<string, LimitSpec>;

export type LimitName = keyof typeof LIMITS;
export type Limits = Record<LimitName, number>;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];
export const DEFAULT_LIMITS = Object.fromEntries(LIMIT_NAMES.map((name) => [name, LIMITS[name].initial])) as Limits;

export const isLimitName = (name: string): name is LimitName => Object.hasOwn(LIMITS, name);

/** A number as it was typed, if it is fit for the limit. Money may have decimals. */
export function readLimit(
  { label, unit, range: [least, most] }: Pick<LimitSpec, "label" | "unit" | "range">,
  typed: string,
): Result<number> {
  const value = readNumber(typed, { decimals: unit === MONEY ? 4 : 0 }) ?? Number.NaN;
  if (value >= least && value <= most) return ok(value);
  const kind = unit === MONEY ? "an amount such as 2.50," : "a whole number";
  return refuse("limits.invalid", `“${label}” must be ${kind} from ${least} to ${formatNumber(most)}.`);
}
