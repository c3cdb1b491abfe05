import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AdminFrame } from "@/components/admin/admin-frame";
import { CatalogEditor } from "@/components/catalog/catalog-editor";
import { KeptVersions } from "@/components/catalog/kept-versions";
import { ProposedAliases } from "@/components/catalog/proposed-aliases";
import { RefusalPage } from "@/components/shell/refusal-page";
import { listProposedAliases } from "@/lib/agents/aliases/review-aliases";
import { writeCatalog } from "@/lib/domain/catalog/read-catalog";
import { pageActor } from "@/lib/http/web/current-actor";
import { viewCatalog } from "@/lib/records/catalog/apply-catalog";
import { applyCatalogAction, decideAliasAction, moveToPresentVersionAction, previewCatalogAction } from "../actions";

export const metadata: Metadata = { title: "Catalog" };

export default async function CatalogPage(): Promise<ReactNode> {
  const { actor } = await pageActor("/admin/catalog");
  const view = await viewCatalog(actor);
  if (!view.ok) return <RefusalPage refusal={view} />;
  const proposals = await listProposedAliases(actor);
  return (
    <AdminFrame page="Catalog">
      {proposals.ok && <ProposedAliases proposals={proposals.value} decide={decideAliasAction} />}
      <KeptVersions kept={view.value.kept} wording={view.value.wording} move={moveToPresentVersionAction} />
      <CatalogEditor
        catalog={view.value.wording.catalog}
        yaml={writeCatalog(view.value.wording.catalog)}
        version={view.value.version}
        actions={{ preview: previewCatalogAction, apply: applyCatalogAction }}
      />
    </AdminFrame>
  );
}
