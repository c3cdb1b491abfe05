import type { DemoAccount } from "@/db/demo/accounts";
import { type Company, demoCompany } from "@/db/demo/company";

const DIFFERENCES: Record<string, Partial<DemoAccount>> = {
  "AC-682": {
    terms: [
      {
        plan: "business",
        source: "contract",
        from: -165,
        to: 200,
        contract: { reference: "MSA-2207", values: {}, shared: [] },
      },
    ],
  },
  "acme-labs": { blocks: [{ feature: "build-minutes", from: -3 }] },
};

/** The demo, with a contract and a block that a level 1 representative can see. */
export const dealsCompany: Company = {
  ...demoCompany,
  accounts: demoCompany.accounts.map((account) => ({ ...account, ...DIFFERENCES[account.externalId] })),
};
