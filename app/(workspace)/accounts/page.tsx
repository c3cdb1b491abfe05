import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountList } from "@/components/accounts/account-list";
import { Follow } from "@/components/shell/live";
import { RefusalPage } from "@/components/shell/refusal-page";
import { accountQueryIn } from "@/lib/http/web/account-query";
import { pageActor, watching } from "@/lib/http/web/current-actor";
import { countParam, indexParam, textParam } from "@/lib/http/web/search-params";
import { searchAccounts } from "@/lib/records/accounts/search-accounts";
import { viewQueryOptions } from "@/lib/records/queries/saved-views";
import { deleteViewAction, saveListAction, saveViewAction } from "./actions";

export const metadata: Metadata = { title: "Accounts" };

const actions = { saveView: saveViewAction, deleteView: deleteViewAction, saveList: saveListAction };

export default async function AccountsPage({ searchParams }: PageProps<"/accounts">): Promise<ReactNode> {
  const { actor, me } = await pageActor("/accounts");
  const params = await searchParams;
  const [query, search, page] = [accountQueryIn(params), textParam(params.q), countParam(params.page) ?? 1];
  const watch = await watching(actor, "accounts");
  const options = await viewQueryOptions(actor);
  if (!options.ok) return <RefusalPage refusal={options} />;
  const found = await searchAccounts(actor, { ...query, query: search, page });
  return (
    <>
      <AccountList
        {...{ query, search, page, found, actions }}
        {...options.value}
        editing={indexParam(params.edit)}
        may={me.may}
      />
      <Follow {...watch} />
    </>
  );
}
