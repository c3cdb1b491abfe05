import type { Metadata } from "next";
import type { ReactNode } from "react";
import { InboxScreen, OffersScreen } from "@/components/inbox/inbox-screen";
import { OfferCards } from "@/components/inbox/offers";
import { Follow } from "@/components/shell/live";
import { RefusalPage } from "@/components/shell/refusal-page";
import { viewInbox } from "@/lib/desk/approvals/view-inbox";
import { viewOffers } from "@/lib/desk/workers/view-offers";
import { pageActor, watching } from "@/lib/http/web/current-actor";
import { countParam, textParam } from "@/lib/http/web/search-params";
import {
  answerAction,
  approveAction,
  confirmOfferAction,
  rejectOfferAction,
  settleAction,
  takeOfferAction,
} from "./actions";

export const metadata: Metadata = { title: "Inbox" };

const offerActions = { confirm: confirmOfferAction, reject: rejectOfferAction, take: takeOfferAction };

export default async function InboxPage({ searchParams }: PageProps<"/inbox">): Promise<ReactNode> {
  const { actor, me } = await pageActor("/inbox");
  const { show, page, offers: offersPage, offer } = await searchParams;
  const wanted = { page: countParam(offersPage), first: textParam(offer) };
  const follow = <Follow {...(await watching(actor, "inbox"))} />;
  const found = me.may.useInbox ? await viewOffers(actor, wanted) : undefined;
  if (found && !found.ok) return <RefusalPage refusal={found} />;
  const offers = found && { count: found.value.count, cards: <OfferCards {...found.value} actions={offerActions} /> };
  if (offers && !me.may.oversee)
    return (
      <>
        <OffersScreen {...offers} />
        {follow}
      </>
    );

  const asked = { past: textParam(show) === "past", page: countParam(page) ?? 1 };
  const inbox = await viewInbox(actor, asked);
  if (!inbox.ok) return <RefusalPage refusal={inbox} />;
  return (
    <>
      <InboxScreen
        inbox={inbox.value}
        offers={offers}
        {...asked}
        actions={{ approve: approveAction, answer: answerAction, settle: settleAction }}
      />
      {follow}
    </>
  );
}
