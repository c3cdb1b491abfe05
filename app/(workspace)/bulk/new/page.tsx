import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewBulkScreen } from "@/components/bulk/new-bulk-screen";
import { RefusalPage } from "@/components/shell/refusal-page";
import { pathWith } from "@/lib/base/text/local-path";
import { accountQueryIn } from "@/lib/http/web/account-query";
import { pageActor } from "@/lib/http/web/current-actor";
import { viewQueryOptions } from "@/lib/records/queries/saved-views";
import { countAccounts } from "@/lib/records/queries/totals";
import { prepareBulkAction } from "../actions";

export const metadata: Metadata = { title: "New bulk change" };

export default async function NewBulkPage({ searchParams }: PageProps<"/bulk/new">): Promise<ReactNode> {
  const { where, at } = accountQueryIn(await searchParams);
  const { actor } = await pageActor(pathWith("/bulk/new", { where, at }));
  const options = await viewQueryOptions(actor);
  if (!options.ok) return <RefusalPage refusal={options} />;
  const totals = await countAccounts(actor, { where, at });
  if (!totals.ok) return <RefusalPage refusal={totals} />;
  return (
    <NewBulkScreen
      query={{ where, at }}
      totals={totals.value}
      words={options.value.words}
      prepare={prepareBulkAction}
    />
  );
}
