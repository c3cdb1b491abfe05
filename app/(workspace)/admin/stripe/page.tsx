import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StripeScreen } from "@/components/admin/stripe-screen";
import { Follow } from "@/components/shell/live";
import { RefusalPage } from "@/components/shell/refusal-page";
import { pageActor, watching } from "@/lib/http/web/current-actor";
import { textParam } from "@/lib/http/web/search-params";
import { viewStripe } from "@/lib/sync/stripe/manage";
import {
  createAccountsAction,
  linkCustomerAction,
  mapPriceAction,
  setStripeWritesAction,
  syncStripeAction,
  unlinkCustomerAction,
} from "../actions";

export const metadata: Metadata = { title: "Stripe" };

export default async function StripePage({ searchParams }: PageProps<"/admin/stripe">): Promise<ReactNode> {
  const { actor } = await pageActor("/admin/stripe");
  const watch = await watching(actor, "admin");
  const view = await viewStripe(actor, { search: textParam((await searchParams).q) });
  if (!view.ok) return <RefusalPage refusal={view} />;
  return (
    <>
      <StripeScreen
        {...view.value}
        actions={{
          sync: syncStripeAction,
          setWrites: setStripeWritesAction,
          mapPrice: mapPriceAction,
          link: linkCustomerAction,
          unlink: unlinkCustomerAction,
          createAccounts: createAccountsAction,
        }}
      />
      <Follow {...watch} />
    </>
  );
}
