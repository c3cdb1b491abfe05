import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountScreen } from "@/components/accounts/account-screen";
import { Follow } from "@/components/shell/live";
import { RefusalPage } from "@/components/shell/refusal-page";
import { viewAccount } from "@/lib/desk/accounts/view-account";
import { or404, pageActor, watching } from "@/lib/http/web/current-actor";
import { textParam } from "@/lib/http/web/search-params";
import {
  addNoteAction,
  callOffAction,
  changeNoteAction,
  correctUseAction,
  openClaimAction,
  placeHoldAction,
  prepareAction,
  releaseHoldAction,
  setAttributesAction,
  withdrawClaimAction,
} from "../actions";

export const metadata: Metadata = { title: "Account" };

const actions = {
  prepare: prepareAction,
  openClaim: openClaimAction,
  withdrawClaim: withdrawClaimAction,
  correctUse: correctUseAction,
  setAttributes: setAttributesAction,
  addNote: addNoteAction,
  changeNote: changeNoteAction,
  callOff: callOffAction,
  placeHold: placeHoldAction,
  releaseHold: releaseHoldAction,
};

export default async function AccountPage({
  params,
  searchParams,
}: PageProps<"/accounts/[accountId]">): Promise<ReactNode> {
  const { accountId } = await params;
  const { actor } = await pageActor(`/accounts/${accountId}`);
  const watch = await watching(actor, `account:${accountId}`);
  const { at, q } = await searchParams;
  const view = or404(await viewAccount(actor, { accountId, at: textParam(at) || undefined, query: textParam(q) }));
  if (!view.ok) return <RefusalPage refusal={view} />;
  return (
    <>
      <AccountScreen view={view.value} actions={actions} />
      <Follow {...watch} />
    </>
  );
}
