import { type DemoAccount, demoAccounts, demoPeople } from "./accounts";
import { demoCatalog, demoEarlierPlan } from "./catalog";

export interface Company {
  /** It has the pages in db/demo/handbook. */
  hasHandbook?: boolean;
  catalog: unknown;
  earlierPlan?: typeof demoEarlierPlan;
  /** Each person's name, by their email. */
  people: Record<string, string>;
  accounts: DemoAccount[];
}

export const demoCompany: Company = {
  hasHandbook: true,
  catalog: demoCatalog,
  earlierPlan: demoEarlierPlan,
  people: demoPeople,
  accounts: demoAccounts,
};
