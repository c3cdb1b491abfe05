import { ok } from "@/lib/base/result";
import { operation } from "@/lib/kernel/operation/operation";

/** The catalog in force, for those who work cases. */
export const viewPlans = operation(
  { name: "catalog.view-plans", needs: "case.work", kind: "read", audit: "optional" },
  async (op) => ok(await op.wording()),
);
