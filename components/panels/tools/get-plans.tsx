import Link from "next/link";
import type { ReactNode } from "react";
import type { PanelProps } from "@/components/panels/panel";
import { Panel } from "@/components/panels/panel";
import { differingIn, PlanTable } from "@/components/plans/plan-table";
import { pathWith } from "@/lib/base/text/local-path";
import { allOf } from "@/lib/base/text/phrases";

export default function PlansPanel({
  answer: { plans, feature: asked },
  context: {
    wording: { catalog },
  },
}: PanelProps<"get_plans">): ReactNode {
  if (plans.length === 0) return null;
  const title = plans.length > 2 ? "Plans" : allOf(plans.map(({ name }) => name));
  const offered = catalog.features.filter(({ key, retired }) => (asked ? key === asked : !retired));
  const features = plans.length === 2 && !asked ? differingIn(plans, offered) : offered;
  const header = (
    <>
      <span className="flex-1 font-medium">{title}</span>
      <Link
        href={pathWith("/plans", { plans: plans.map(({ key }) => key).join() })}
        prefetch={false}
        className="text-accent-ink underline"
      >
        Compare in full
      </Link>
    </>
  );
  return (
    <Panel label="Plans" header={header}>
      {features.length > 0 && <PlanTable plans={plans} features={features} catalog={catalog} className="max-h-96" />}
    </Panel>
  );
}
