const usd = (amount: number) => ({ amount, currency: "USD", every: "month" });

const pro = { seats: 25, "api-access": true, "build-minutes": 1000, "test-runs": 40, "sync-interval": 15 };
const business = {
  ...pro,
  seats: 100,
  sso: true,
  "audit-log-export": true,
  "build-minutes": 10_000,
  "sync-interval": 5,
};

export const demoCatalog = {
  features: [
    { key: "seats", name: "Seats", aliases: ["licenses", "users"], kind: "quantity", countsSeats: true, group: "Team" },
    {
      key: "api-access",
      name: "API access",
      aliases: ["API tokens"],
      kind: "flag",
      operations: ["create-token"],
      group: "Platform",
    },
    {
      key: "sso",
      name: "Single sign-on",
      aliases: ["SSO", "SAML"],
      kind: "flag",
      operations: ["configure"],
      group: "Team",
    },
    { key: "audit-log-export", name: "Audit log export", kind: "flag", operations: ["export"], group: "Team" },
    { key: "advanced-analytics", name: "Advanced analytics", kind: "flag", operations: ["view"], group: "Platform" },
    {
      key: "build-minutes",
      name: "Build minutes",
      aliases: ["builds"],
      kind: "metered",
      resets: "month",
      unit: "minute",
      group: "Builds",
    },
    {
      key: "test-runs",
      name: "Test runs",
      kind: "metered",
      resets: "billing-period",
      perSeat: true,
      unit: "run",
      group: "Builds",
    },
    {
      key: "sync-interval",
      name: "Sync interval",
      kind: "setting",
      unit: "minute",
      group: "Platform",
      description: "How often connected repositories are polled.",
    },
  ],
  plans: [
    {
      key: "free",
      name: "Free",
      rank: 1,
      free: true,
      features: { seats: 3, "build-minutes": 100, "sync-interval": 60 },
    },
    { key: "pro", name: "Pro", rank: 2, price: usd(120), features: pro },
    { key: "business", name: "Business", rank: 3, price: usd(490), overage: ["test-runs"], features: business },
    {
      key: "enterprise",
      name: "Enterprise",
      rank: 4,
      restricted: true,
      features: {
        ...business,
        seats: "unlimited",
        "advanced-analytics": true,
        "build-minutes": "unlimited",
        "test-runs": "unlimited",
        "sync-interval": 1,
      },
    },
  ],
  addOns: [
    {
      key: "analytics",
      name: "Analytics",
      plans: ["pro", "business"],
      price: usd(60),
      features: { "advanced-analytics": true },
    },
    {
      key: "build-pack",
      name: "Build pack",
      plans: ["pro", "business"],
      price: usd(25),
      features: { "build-minutes": 2000 },
    },
    { key: "test-pack", name: "Test pack", plans: ["pro"], price: usd(15), features: { "test-runs": 1000 } },
  ],
  roles: [
    { key: "owner", name: "Owner", operations: "all", owns: true, mayRequest: "all" },
    { key: "admin", name: "Admin", operations: "all", mayRequest: ["grants"] },
    { key: "billing", name: "Billing", operations: ["export", "view"], mayRequest: ["plan-changes", "credits"] },
    { key: "viewer", name: "Viewer", operations: ["view"] },
  ],
};

/** What Pro was until `on`, in days from the moment of loading. */
export const demoEarlierPlan = {
  plan: "pro",
  on: -100,
  features: { ...pro, "build-minutes": 500, "sync-interval": 30 },
  overage: [],
};
