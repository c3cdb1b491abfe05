import { type AuditEvent, EVENT_PHRASES } from "@/lib/kernel/audit/events";

/** As it stands in the address. Days are in the workspace's time zone, and both count. */
export interface Filter {
  /** A user's, a worker's or a key's id, or a kind of actor. */
  who?: string;
  /** A subject, or one type of event. */
  what?: string;
  /** An account's id or external id, or part of its name. */
  q?: string;
  /** A change's id. */
  change?: string;
  channel?: string;
  from?: string;
  to?: string;
}

export const FILTER_NAMES = ["who", "what", "q", "change", "channel", "from", "to"] as const;

export const SUBJECTS = {
  changes: [
    "Changes",
    /^(change|bulk|approval|grant|term|add-on|plan-version|membership|schedule|hold|block|usage)\.|^account\.(parent-set|followed-parent|merged)$/,
  ],
  approvals: [
    "Approvals",
    /^approval\.|^change\.(awaiting-approval|expired)$|^bulk\.(confirmed|approved|denied|expired)$/,
  ],
  credits: ["Claims and credits", /^(claim|credit|credit-policy)\./],
  refusals: ["Refusals", /refused$|^approval\.denied$/],
  "look-ups": ["Look-ups", /^account\.(?!parent-set|followed-parent|merged|attributes-set)|^view\./],
  notes: ["Notes and attributes", /^(note|attribute)\.|^account\.attributes-set$/],
  cases: ["Cases", /^(case|turn)\./],
  workers: ["AI workers", /^(worker|run|offer)\./],
  users: ["Users and sign-ins", /^user\./],
  "personal-data": ["Personal data", /^person\./],
  customers: ["Imports and billing", /^(import|customer|stripe|rows)\./],
  settings: [
    "Settings and upkeep",
    /^(workspace|database|command|limits|policy|catalog|alias|handbook|key|webhook|job)\./,
  ],
  audit: ["Auditing", /^audit\./],
} satisfies Record<string, [label: string, types: RegExp]>;

export const UNNAMED_ACTORS = { operator: "The operator", system: "The product", visitor: "A visitor" };

export const UNKNOWN_ACTOR = "Someone unknown";

const TYPES = Object.keys(EVENT_PHRASES) as AuditEvent["type"][];

export function typesOf(what: string): AuditEvent["type"][] {
  const [, pattern] = Object.hasOwn(SUBJECTS, what) ? SUBJECTS[what as keyof typeof SUBJECTS] : [];
  return TYPES.filter((type) => pattern?.test(type) ?? type === what);
}
