import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BulkScreen } from "@/components/bulk/bulk-screen";
import { Follow } from "@/components/shell/live";
import { RefusalPage } from "@/components/shell/refusal-page";
import type { RowState } from "@/lib/desk/bulk/bulk";
import { viewBulk } from "@/lib/desk/bulk/view-bulk";
import { ROW_STATES } from "@/lib/desk/bulk/wording";
import { or404, pageActor, watching } from "@/lib/http/web/current-actor";
import { choiceParam, countParam, textParam } from "@/lib/http/web/search-params";
import { confirmBulkAction, decideBulkAction, moveBulkAction, takeOutAction, undoBulkAction } from "../actions";

export const metadata: Metadata = { title: "Bulk change" };

const actions = {
  confirm: confirmBulkAction,
  decide: decideBulkAction,
  move: moveBulkAction,
  undo: undoBulkAction,
  takeOut: takeOutAction,
};

export default async function BulkPage({ params, searchParams }: PageProps<"/bulk/[bulkId]">): Promise<ReactNode> {
  const [{ bulkId }, { show, q, page }] = [await params, await searchParams];
  const { actor } = await pageActor(`/bulk/${bulkId}`);
  const shown = {
    show: choiceParam(show, Object.keys(ROW_STATES) as RowState[]),
    search: textParam(q).trim(),
    page: countParam(page) ?? 1,
  };
  const watch = await watching(actor, "bulk");
  const view = or404(await viewBulk(actor, { bulkId, ...shown }));
  if (!view.ok) return <RefusalPage refusal={view} />;
  return (
    <>
      <BulkScreen view={view.value} shown={shown} actions={actions} />
      <Follow {...watch} />
    </>
  );
}
