import { readFileSync } from "node:fs";
import { demoCatalog } from "@/db/demo/catalog";
import { type Company, demoCompany } from "@/db/demo/company";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { isCounted } from "@/lib/domain/features";

/**
 * The demo's customers and roles on another catalog, each on the plan of the same place. Only owners and admins may use
 * its flags, its highest plan is restricted, and the demo's grants are of its first quantity.
 */
export function companyOn(file: string): Company {
  const catalog = catalogSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  const plans = catalog.plans.toSorted((a, b) => a.rank - b.rank);
  const planFor = (key: string) => plans[demoCatalog.plans.findIndex((plan) => plan.key === key)]?.key ?? key;
  const feature = catalog.features.find(isCounted)?.key ?? "";
  return {
    ...demoCompany,
    earlierPlan: undefined,
    catalog: {
      ...catalog,
      roles: demoCatalog.roles,
      features: catalog.features.map((one) => (isCounted(one) ? one : { ...one, operations: ["use"] })),
      plans: plans.map((plan) => ({ ...plan, restricted: plan === plans.at(-1) })),
    },
    accounts: demoCompany.accounts.map(({ terms, grants = [], addOns, keptPlan, used, ...account }) => ({
      ...account,
      terms: terms.map((term) => ({ ...term, plan: planFor(term.plan), contract: null })),
      grants: grants.map((grant) => ({ ...grant, feature })),
    })),
  };
}
