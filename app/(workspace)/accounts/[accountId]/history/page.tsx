import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HistoryScreen } from "@/components/history/history-screen";
import { Follow } from "@/components/shell/live";
import { RefusalPage } from "@/components/shell/refusal-page";
import { viewHistory } from "@/lib/desk/history/read-history";
import { or404, pageActor, watching } from "@/lib/http/web/current-actor";
import { countParam, textParam } from "@/lib/http/web/search-params";
import { prepareAction } from "../../actions";

export const metadata: Metadata = { title: "History" };

export default async function HistoryPage({
  params,
  searchParams,
}: PageProps<"/accounts/[accountId]/history">): Promise<ReactNode> {
  const { accountId } = await params;
  const { actor } = await pageActor(`/accounts/${accountId}/history`);
  const { at, feature, page } = await searchParams;
  const asked = {
    at: textParam(at) || undefined,
    feature: textParam(feature) || undefined,
    page: countParam(page) ?? 1,
  };
  const watch = await watching(actor, `account:${accountId}`);
  const view = or404(await viewHistory(actor, { accountId, ...asked }));
  if (!view.ok) return <RefusalPage refusal={view} />;
  return (
    <>
      <HistoryScreen view={view.value} params={asked} prepare={prepareAction} />
      <Follow {...watch} />
    </>
  );
}
