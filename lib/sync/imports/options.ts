import { z } from "zod";

export const KINDS = [
  "accounts",
  "people",
  "receipts",
  "add-ons",
  "usage",
  "stripe-subscriptions",
  "stripe-customers",
] as const;
export type KindName = (typeof KINDS)[number];

export const KIND_NAMES: Record<KindName, string> = {
  accounts: "Accounts",
  people: "People",
  receipts: "Receipts",
  "add-ons": "Subscriptions' add-ons",
  usage: "Usage",
  "stripe-subscriptions": "Stripe subscriptions",
  "stripe-customers": "Stripe customers",
};

const pairs = z.record(z.string(), z.string()).optional();

/** What settles a file that cannot be read by itself. Each is a flag of `import`, and a control on the page. */
export const optionsSchema = z.object({
  kind: z.enum(KINDS).optional(),
  /** Each field's heading. The empty heading leaves a field out. */
  columns: pairs,
  /** The key for each word that the file has for a plan, an add-on, a role or a status. */
  values: pairs,
  dateOrder: z.enum(["dmy", "mdy"]).optional(),
  decimal: z.enum(["point", "comma"]).optional(),
  encoding: z.string().optional(),
  sheet: z.string().optional(),
  quantityIsSeats: z.boolean().optional(),
  dryRun: z.boolean().optional(),
});

export type ImportOptions = z.infer<typeof optionsSchema>;
