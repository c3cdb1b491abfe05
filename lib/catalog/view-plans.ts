import { operation } from "@/lib/operation/operation";
import { ok } from "@/lib/operation/result";

/** The catalog in force, for those who work cases. */
export const viewPlans = operation(
  { name: "catalog.view-plans", needs: "case.work", kind: "read", audit: "optional" },
  async (op) => ok(await op.catalog()),
);
