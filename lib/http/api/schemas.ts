import { z } from "zod";
import { BOUNDS } from "@/lib/base/bounds";
import { isCurrency, MOST_MINOR_UNITS } from "@/lib/base/money/money";
import { isEmail, normalizeEmail } from "@/lib/base/text/email";
import { STATUSES } from "@/lib/records/billing/cover";

export const text = (most: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(most)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must have no control characters")
    .normalize();
export const instant = z.iso
  .datetime({ offset: true, error: "must be an instant such as 2031-03-31T00:00:00Z" })
  .refine((value) => value >= "1970" && value < "9999", "must be after 1970");
const amount = z.int().min(0).max(BOUNDS.mostSeats);

export const id = text(BOUNDS.idCharacters);
const name = text(BOUNDS.nameCharacters);
const email = z.string().refine(isEmail, "must be an email address").overwrite(normalizeEmail);

export const accountInput = z.strictObject({
  name,
  domain: text(BOUNDS.nameCharacters).nullish(),
  billingId: id.nullish().describe("The billing system's id for the customer."),
  billingUrl: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .nullish()
    .describe(
      "The customer's page in the billing system. With it set, downgrades and cancellations are refused here and point there.",
    ),
  attributes: z
    .record(z.string(), z.union([z.string(), z.number(), z.null()]))
    .optional()
    .describe("By the keys that the admins have defined. A user is their email, and null takes a value away."),
});

export const accountOutput = z.object({
  externalId: z.string(),
  name: z.string(),
  domain: z.string().nullable(),
  billingId: z.string().nullable(),
  billingUrl: z.string().nullable(),
  seatsInUse: z.int().nullable().describe("As last reported."),
  attributes: z.record(z.string(), z.union([z.string(), z.number()])).describe("A user is their id."),
});

export const pageInput = z.object({
  cursor: z.base64url("must be a nextCursor from an earlier page").optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
});

export const accountPage = z.object({ accounts: z.array(accountOutput), nextCursor: z.string().nullable() });

export const personInput = z.strictObject({ email, name });

export const membershipInput = z.strictObject({
  email,
  name: name.optional(),
  roles: z.array(id).describe("Keys of the catalog's customer roles. They replace those that the member has."),
  active: z.boolean().default(true).describe("False ends the membership."),
});

export const seatsInput = z.strictObject({
  inUse: amount.nullable().describe("Null goes back to counting the active members."),
});

export const usedAmount = z
  .number("must be a number")
  .min(0, "must not be below 0")
  .max(BOUNDS.mostAmount, "is too large");

export const usageInput = z.strictObject({
  used: usedAmount.describe("A quantity's level, or all that a meter has used in this period."),
});

export const subscriptionInput = z
  .strictObject({
    plan: id.optional().describe("Leave it out for a subscription to add-ons alone."),
    status: z.enum(STATUSES),
    contract: z.boolean().default(false),
    seats: amount.nullish().describe("Replaces the plan's number."),
    addOns: z
      .array(z.union([id, z.strictObject({ key: id, quantity: amount })]))
      .default([])
      .describe(
        "A bare key is one of that add-on, and repeats add up. The key “+seats” adds single seats to the plan's.",
      ),
    startedAt: instant.optional(),
    trialStart: instant.optional().describe("For a trial that was added after the start."),
    trialEnd: instant.optional().describe("It is a trial until then, and paid afterwards."),
    periodStart: instant.optional().describe("If it lies ahead, nothing changes until then."),
    periodEnd: instant
      .optional()
      .describe("The end of what is paid for, or of the trial. With none, an active subscription has no end."),
    cancelAt: instant.optional().describe("When it ends, or ended, by a cancellation."),
    pastDueSince: instant
      .optional()
      .describe("When the unpaid invoice fell due, which is where the grace period starts."),
  })
  .refine(({ plan, addOns }) => plan || addOns.length > 0, {
    path: ["plan"],
    error: "is needed, unless the subscription is to add-ons alone",
  })
  .refine(({ plan, seats }) => plan || typeof seats !== "number", {
    path: ["seats"],
    error: "needs a plan. To add seats to another subscription's, use the add-on “+seats”",
  })
  .refine(
    ({ trialStart, trialEnd, periodEnd }) =>
      !trialStart || Date.parse(trialStart) < Date.parse(trialEnd ?? periodEnd ?? ""),
    {
      path: ["trialEnd"],
      error: "must be after trialStart",
    },
  )
  .refine(({ status, periodEnd, trialEnd }) => status !== "trialing" || periodEnd || trialEnd, {
    path: ["periodEnd"],
    error: "is needed for a trial",
  })
  .refine(({ status, pastDueSince }) => status !== "past_due" || pastDueSince, {
    path: ["pastDueSince"],
    error: "is needed for past_due",
  })
  .refine(({ startedAt, periodEnd }) => !startedAt || !periodEnd || Date.parse(startedAt) < Date.parse(periodEnd), {
    path: ["periodEnd"],
    error: "must be after startedAt",
  });

const money = {
  amount: z.int().min(0).max(MOST_MINOR_UNITS).describe("In whole minor units: 4900 is 49.00 USD, or 4,900 JPY."),
  currency: z.string().toUpperCase().refine(isCurrency, "must be an ISO 4217 code such as USD"),
};

export const receiptInput = z.strictObject({
  ...money,
  paidAt: instant,
  description: text(BOUNDS.reasonCharacters).nullish(),
});

export const receiptOutput = z.object({
  ...money,
  id: z.string(),
  paidAt: z.string(),
  credited: z.int().describe("All its credits together, those whose outcome is not known yet included."),
  version: z.int(),
});

export const ledgerPage = z.object({
  entries: z.array(
    z.object({
      id: z.string(),
      key: z.string(),
      account: z.string(),
      claim: z.string().nullable(),
      ...money,
      at: z.string(),
    }),
  ),
  nextCursor: z.string().nullable(),
});

export const ticketInput = z.strictObject({
  ticket: text(BOUNDS.ticketCharacters).describe("The help desk's link to the ticket, or its id."),
  subject: z.string().trim().default(""),
  body: z.string().trim().min(1),
  email: email.optional().describe("The sender's."),
  account: id.optional().describe("Your own id for the account, or its name."),
  worker: id.optional().describe("A triage worker's name or id. It defaults to the longest-serving one that can run."),
});

export const ticketOutput = z.object({
  case: z.int(),
  url: z.string().describe("The case's page, for whoever has taken it from the inbox."),
  created: z.boolean().describe("False when the ticket had an open case already."),
});

export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  code: z.string(),
  errors: z
    .array(
      z.object({ pointer: z.string(), detail: z.string(), index: z.int().optional(), code: z.string().optional() }),
    )
    .optional(),
  accepted: z.int().optional().describe("Of a batch of events: every one that `errors` does not name is stored."),
  duplicates: z.int().optional(),
});

export const contractInput = z
  .strictObject({
    plan: id,
    startsAt: instant,
    endsAt: instant
      .nullish()
      .describe("With none, it has no end. To end it early or void it, state it again with an earlier one."),
    seats: amount.nullish().describe("Replaces the plan's number."),
    addOns: z.record(id, amount).default({}).describe("How many of each, by its key."),
    values: z
      .record(id, z.union([z.boolean(), z.number(), z.string(), z.array(z.string())]))
      .default({})
      .describe("By feature, in place of the plan's. False leaves a feature out."),
    shared: z
      .array(id)
      .default([])
      .describe("The amounts of which the account and its children have one allowance together."),
  })
  .refine(({ startsAt, endsAt }) => !endsAt || Date.parse(endsAt) >= Date.parse(startsAt), {
    path: ["endsAt"],
    error: "must not be before startsAt",
  });
