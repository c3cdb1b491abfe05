import type { z } from "zod";
import { refuse } from "@/lib/base/result";
import { oneOf } from "@/lib/base/text/phrases";
import type { RequestCategory } from "@/lib/domain/catalog/catalog";
import type { ClaimFacts, GoodwillFacts, Payment } from "@/lib/domain/credits/claim-facts";
import type { AccountFacts } from "@/lib/domain/entitlements/account-facts";
import type { Standing } from "@/lib/domain/entitlements/standing";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Command } from "@/lib/domain/input/command";
import type { Gap, Proposed } from "@/lib/domain/input/gap";
import { gap } from "@/lib/domain/input/gap";
import type { Edits } from "./edits";
import type { Effect } from "./effect";
import type { Fields, ValuesOf } from "./field";
import { dayField } from "./field";
import type { Form, FormFacts } from "./form";

/** An account as a kind of change sees it. A schedule that is still to come has not touched its rows. */
export interface Subject extends Wording {
  account: AccountFacts;
  standing: Standing;
  /** Where its subscription is managed, if a billing system owns it. */
  billingUrl: string | null;
  /** How far back the days that were given before are counted. */
  lookBackDays: number;
  /** The subscription that Stripe owns, where admins have chosen to make changes there. */
  stripe?: string;
  /** For a request that names a claim of this account. */
  credit?: ClaimFacts;
  goodwill?: GoodwillFacts;
  /** For a request that names another account, which the user may read. */
  other?: OtherAccount;
  /** For an undo. */
  applied?: AppliedChange;
  hasChildren?: boolean;
  /** The id for a row that the change adds. */
  newId(): string;
}

export interface OtherAccount extends AccountFacts {
  id: string;
  isSame: boolean;
  isMerged: boolean;
  hasChildren: boolean;
  /** What a merge would bring along, and why it cannot, in words. */
  brings: string[];
  obstacle?: string;
}

/** A change that was applied and has not been undone. */
export interface AppliedChange extends Pick<Effect, "final" | "roles"> {
  id: string;
  /** Its phrase. */
  what: string;
  appliedAt: Date;
  edits?: Edits;
  paid?: Payment;
  /** Those that were applied after it and still stand, the latest first. */
  later: { what: string; edits: Edits }[];
}

export interface Proposal<Request = object, Action = string, Context = object> {
  /** Completed, so that working it out again later means the same thing. */
  request: Request;
  /** The account's rows with the change made. What the card shows, and what is written, both come from these. */
  after: AccountFacts;
  /** It defaults to the first of its kind's actions. */
  action?: Action;
  context?: Context;
  /** Further questions, all of which the policy must allow. */
  also?: { action: string; context: Context }[];
  /** What a contact's role must allow them to ask for. */
  topic: RequestCategory;
  /** Set when it takes effect at a stored instant, and not when it is applied. */
  startsAt?: Date;
  /** What the card says beyond the difference between the rows. */
  shows?: Omit<Effect, "entitlements" | "plan" | "startsAt" | "ends" | "cutShortAt">;
  /** Set where its rows differ only from a later instant, at which the card then compares them. */
  comparedAt?: Date;
  /** The instant of its "before", where that is another. */
  comparedWith?: Date;
  /** Money for a ledger to move. */
  pays?: Payment;
}

/** What a change gives for nothing. */
export type Gift = "grant" | "trial" | "courtesy";

/** The attributes that a kind tells the policies, as `Facts` in policies/schema.cedarschema has them. */
export type Attributes = Record<string, z.ZodType>;

export type ContextOf<A extends Attributes> = { [Name in keyof A]?: z.infer<A[Name]> };

/** All that the product knows of one kind of change. Its tool, commands, forms, card and sentences follow from this. */
export interface ChangeKind<
  F extends Fields = Fields,
  Action extends string = string,
  A extends Attributes = Attributes,
  ToolName extends `prepare_${string}` = `prepare_${string}`,
  Request = ValuesOf<F>,
> {
  /** A noun with a capital, such as "Plan change". */
  label: string;
  fields: F;
  /** The policy actions that a proposal can ask for. */
  actions: readonly [Action, ...Action[]];
  attributes?: A;
  /** An LLM reads the description. `prepares` follows that word in the docs. */
  tool: { name: ToolName; description: string; prepares: string };
  /** A worker acts on no customer's request, so it is given no kind that needs one, and none that moves money. */
  forWorkers?: true;
  /** It writes rows that start on the day `from`. Any other kind is kept until that day, and applied then. */
  startsItself?: true;
  /** It alters what the customer pays for, which a billing system does not learn of by itself. */
  sells?(request: NoInfer<Request>): boolean;
  commands: Command[];
  /** Those that make sense for an account as it stands. */
  forms?(facts: FormFacts): Form<NoInfer<Request>>[];

  /** A kind with these can be made for many accounts at once. They know of no account. */
  bulkForms?(wording: Wording): Form<NoInfer<Request>>[];
  /** The parts of its subject that are loaded only for the kinds that name them. */
  loads?: ("hasChildren" | "goodwill" | "applied")[];

  /** A pure function: what the request would do to the account at `now`, or why it makes no sense. */
  propose(request: NoInfer<Request>, subject: Subject): Proposed<NoInfer<Proposal<Request, Action, ContextOf<A>>>>;
  /** Two requests about the same thing are versions of each other, and a case keeps only the newer one prepared. */
  about?(request: NoInfer<Request>): string | undefined;
  /** Set for what is given for nothing, which the audit report counts and whose end is announced. */
  gives?(request: NoInfer<Request>): Gift | undefined;

  /** A completed request as a noun phrase: "a move to Pro at the end of the term". */
  phrase(request: NoInfer<Request>, wording: Wording): string;
  /** What its card says of the request besides, as a heading and its lines. */
  details?(request: NoInfer<Request>, wording: Wording): [term: string, lines: string[]][];
  /** For a phrase that names what is given and not the change: the change's noun, and its verb in the past. */
  named?: { noun: string; verb: string };
  /** How the chat asks for what is lacking, by the gap's code, so that a bare answer fits. It defaults to the gap's message. */
  questions?: Record<string, (about: Asking<NoInfer<Request>>, wording: Wording) => string>;
}

/** The account and the person are references. */
export interface Asking<Request> {
  account: string;
  person?: string;
  request: Request;
}

/** Any change can start later. */
const STARTING = { from: dayField("The first day, as YYYY-MM-DD, only if it is to start later.", ["day/start"]) };

type Starting = typeof STARTING;

export function defineKind<
  F extends Fields,
  const Action extends string,
  const ToolName extends `prepare_${string}`,
  A extends Attributes = Record<never, never>,
>(kind: ChangeKind<F, Action, A, ToolName, ValuesOf<F & Starting>>): ChangeKind<F & Starting, Action, A, ToolName> {
  return { ...kind, fields: { ...kind.fields, ...STARTING } };
}

/** For a plan, an add-on or a role that is missing or not in the catalog. */
export function unknownName(
  noun: "plan" | "add-on" | "role",
  field: string,
  given: string | undefined,
  known: { key: string; name: string }[],
): Gap {
  const opening = given === undefined ? `Say which ${noun}.` : `The catalog has no such ${noun}.`;
  const names = known.length > 0 ? `It can be ${oneOf(known.map(({ name }) => name))}.` : "There is none to choose.";
  const options = known.map(({ key, name }) => ({ label: name, answer: { [field]: key } }));
  return gap(noun, `${noun}.${given === undefined ? "missing" : "unknown"}`, `${opening} ${names}`, options);
}

export const ON_HOLD = refuse(
  "account.suspended",
  "The account is on hold, so that would do nothing. An approver can release the hold on the account's page.",
);
