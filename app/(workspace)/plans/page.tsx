import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PlansScreen } from "@/components/plans/plans-screen";
import { RefusalPage } from "@/components/shell/refusal-page";
import { pageActor } from "@/lib/http/web/current-actor";
import { textParam } from "@/lib/http/web/search-params";
import { viewPlans } from "@/lib/records/catalog/view-plans";

export const metadata: Metadata = { title: "Plans" };

export default async function PlansPage({ searchParams }: PageProps<"/plans">): Promise<ReactNode> {
  const { actor } = await pageActor("/plans");
  const view = await viewPlans(actor);
  if (!view.ok) return <RefusalPage refusal={view} />;
  const { q, plans, show } = await searchParams;
  return (
    <PlansScreen wording={view.value} params={{ q: textParam(q), plans: textParam(plans), show: textParam(show) }} />
  );
}
