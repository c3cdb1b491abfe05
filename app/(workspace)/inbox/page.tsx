import type { Metadata } from "next";
import type { ReactNode } from "react";
import { InboxScreen } from "@/components/inbox/inbox-screen";
import { RefusalPage } from "@/components/shell/refusal-page";
import { viewInbox } from "@/lib/approvals/view-inbox";
import { pageActor } from "@/lib/web/current-actor";
import { countParam, textParam } from "@/lib/web/search-params";
import { approveAction, denyAction, settleAction } from "./actions";

export const metadata: Metadata = { title: "Inbox" };

export default async function InboxPage({ searchParams }: PageProps<"/inbox">): Promise<ReactNode> {
  const { actor } = await pageActor("/inbox");
  const { show, page } = await searchParams;
  const asked = { past: textParam(show) === "past", page: countParam(page) ?? 1 };
  const inbox = await viewInbox(actor, asked);
  if (!inbox.ok) return <RefusalPage refusal={inbox} />;
  return (
    <InboxScreen
      inbox={inbox.value}
      {...asked}
      actions={{ approve: approveAction, deny: denyAction, settle: settleAction }}
    />
  );
}
