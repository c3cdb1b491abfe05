import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BulkList } from "@/components/bulk/bulk-list";
import { Follow } from "@/components/shell/live";
import { RefusalPage } from "@/components/shell/refusal-page";
import { listBulks } from "@/lib/desk/bulk/view-bulk";
import { pageActor, watching } from "@/lib/http/web/current-actor";
import { countParam } from "@/lib/http/web/search-params";

export const metadata: Metadata = { title: "Bulk changes" };

export default async function BulkChangesPage({ searchParams }: PageProps<"/bulk">): Promise<ReactNode> {
  const { actor } = await pageActor("/bulk");
  const page = countParam((await searchParams).page) ?? 1;
  const watch = await watching(actor, "bulk");
  const found = await listBulks(actor, { page });
  if (!found.ok) return <RefusalPage refusal={found} />;
  return (
    <>
      <BulkList {...found.value} page={page} />
      <Follow {...watch} />
    </>
  );
}
