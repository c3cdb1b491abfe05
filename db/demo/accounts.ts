import type { Attribute } from "@/lib/domain/attributes";
import type { terms } from "../schema";

/** Days from the moment of loading. No `to` is open-ended. */
export interface DemoSpan {
  from: number;
  to?: number;
}

export interface DemoAccount {
  externalId: string;
  name: string;
  domain: string;
  terms: (DemoSpan & Pick<typeof terms.$inferInsert, "plan" | "source" | "canceled" | "contract">)[];
  addOns?: (DemoSpan & { addOn: string })[];
  grants?: (Required<DemoSpan> & { feature: string; quantity?: number })[];
  holds?: DemoSpan[];
  blocks?: (DemoSpan & { feature: string })[];
  /** A manager is a user's email. */
  attributes?: { manager?: string; "support-tier": string; revenue?: number };
  /** Morgan wrote it, and it is pinned. */
  note?: string;
  /** It has kept the company's earlier version of its plan. */
  keptPlan?: true;
  /** What each meter has used in the present period. */
  used?: Record<string, number>;
  /** Amounts are in minor units. `on` and `openedOn` are days from the moment of loading. */
  receipts?: {
    externalId: string;
    amount: number;
    currency: string;
    on: number;
    description?: string;
    claims?: { number: number; amount: number; openedOn: number }[];
  }[];
  members: { email: string; role: string; to?: number }[];
}

export const demoAttributes: Attribute[] = [
  { key: "manager", name: "Account manager", type: "user", options: [] },
  { key: "support-tier", name: "Support tier", type: "choice", options: ["Standard", "Key", "Strategic"] },
  { key: "revenue", name: "Yearly revenue", type: "number", options: [] },
];

export const DEMO_MEMBERS_JOINED = -400;

export const demoPeople: Record<string, string> = {
  "olivia@acme.example": "Olivia Okafor",
  "jane@acme.example": "Jane Lindqvist",
  "ben@acme.example": "Ben Takahashi",
  "carol@acme.example": "Carol Mendes",
  "dan@acme.example": "Dan Petrov",
  "mia@acmelabs.example": "Mia Castellanos",
  "bob@initech.example": "Bob Whitlock",
  "lee@globex.example": "Lee Nakamura",
  "gavin@hooli.example": "Gavin Ashworth",
  "bruce@wayne.example": "Bruce Calloway",
  "tony@stark.example": "Tony Marchetti",
  "pat@umbrella.example": "Pat Oyelaran",
  "miles@cyberdyne.example": "Miles Hargrove",
  "juergen@mueller.example": "Jürgen Müller",
  "sol@soylent.example": "Sol Abramowitz",
};

const free = { plan: "free", source: "free", from: -400 } as const;

export const demoAccounts: DemoAccount[] = [
  {
    externalId: "acme",
    name: "Acme Corp",
    domain: "acme.example",
    terms: [{ plan: "business", source: "payment", from: -355, to: 10 }],
    addOns: [{ addOn: "analytics", from: -120, to: 10 }],
    attributes: { manager: "sam@example.com", "support-tier": "Key", revenue: 6600 },
    note: "Their renewal is being negotiated. Ask the account manager before you change the plan.",
    used: { "build-minutes": 6200, "test-runs": 4350 },
    members: [
      { email: "olivia@acme.example", role: "owner" },
      { email: "jane@acme.example", role: "admin" },
      { email: "ben@acme.example", role: "billing" },
      { email: "carol@acme.example", role: "viewer" },
      { email: "dan@acme.example", role: "admin", to: -7 },
    ],
  },
  {
    externalId: "acme-labs",
    name: "Acme Labs",
    domain: "acmelabs.example",
    terms: [free],
    members: [
      { email: "mia@acmelabs.example", role: "owner" },
      { email: "jane@acme.example", role: "viewer" },
    ],
  },
  {
    externalId: "initech",
    name: "Initech",
    domain: "initech.example",
    terms: [free],
    members: [{ email: "bob@initech.example", role: "owner" }],
  },
  {
    externalId: "globex",
    name: "Globex",
    domain: "globex.example",
    terms: [{ plan: "pro", source: "payment", from: -386, to: -21 }],
    members: [{ email: "lee@globex.example", role: "owner" }],
  },
  {
    externalId: "hooli",
    name: "Hooli",
    domain: "hooli.example",
    terms: [{ plan: "pro", source: "payment", from: -290, to: 75 }],
    grants: [
      { feature: "seats", quantity: 10, from: -2, to: 12 },
      { feature: "seats", quantity: 5, from: -6, to: -3 },
    ],
    used: { "build-minutes": 1000, "test-runs": 310 },
    members: [{ email: "gavin@hooli.example", role: "owner" }],
  },
  {
    externalId: "wayne",
    name: "Wayne Enterprises",
    domain: "wayne.example",
    terms: [free, { plan: "pro", source: "trial", from: -9, to: 5 }],
    members: [{ email: "bruce@wayne.example", role: "owner" }],
  },
  {
    externalId: "stark",
    name: "Stark Industries",
    domain: "stark.example",
    terms: [{ plan: "business", source: "payment", from: -300, to: -17, canceled: true }],
    members: [{ email: "tony@stark.example", role: "owner" }],
  },
  {
    externalId: "umbrella",
    name: "Umbrella Corporation",
    domain: "umbrella.example",
    terms: [{ plan: "enterprise", source: "contract", from: -200, to: 165 }],
    holds: [{ from: -4 }],
    members: [{ email: "pat@umbrella.example", role: "admin" }],
  },
  {
    externalId: "cyberdyne",
    name: "Cyberdyne Systems",
    domain: "cyberdyne.example",
    terms: [
      {
        plan: "enterprise",
        source: "contract",
        from: -100,
        to: 265,
        contract: { reference: "MSA-2207", values: { "build-minutes": 250_000 }, shared: ["build-minutes"] },
      },
    ],
    attributes: { manager: "morgan@example.com", "support-tier": "Strategic", revenue: 240_000 },
    members: [{ email: "miles@cyberdyne.example", role: "owner" }],
  },
  {
    externalId: "tyrell",
    name: "Tyrell Corporation",
    domain: "tyrell.example",
    terms: [{ plan: "enterprise", source: "contract", from: -386, to: -21 }],
    members: [],
  },
  {
    externalId: "mueller",
    name: "Müller & Söhne GmbH",
    domain: "mueller.example",
    terms: [{ plan: "pro", source: "payment", from: -160, to: 205 }],
    keptPlan: true,
    used: { "build-minutes": 430 },
    members: [{ email: "juergen@mueller.example", role: "owner" }],
  },
  {
    externalId: "AC-682",
    name: "Soylent",
    domain: "soylent.example",
    terms: [{ plan: "business", source: "payment", from: -12, to: 18 }],
    receipts: [
      {
        externalId: "RC-4410",
        amount: 49_000,
        currency: "USD",
        on: -12,
        description: "Business plan, one month",
        claims: [{ number: 509, amount: 4900, openedOn: -1 }],
      },
    ],
    members: [{ email: "sol@soylent.example", role: "billing" }],
  },
];
