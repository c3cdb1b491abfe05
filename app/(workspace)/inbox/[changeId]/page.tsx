import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RequestScreen } from "@/components/inbox/inbox-screen";
import { Follow } from "@/components/shell/live";
import { RefusalPage } from "@/components/shell/refusal-page";
import { viewRequest } from "@/lib/desk/approvals/view-inbox";
import { or404, pageActor, watching } from "@/lib/http/web/current-actor";
import { answerAction, approveAction, settleAction } from "../actions";

export const metadata: Metadata = { title: "Request" };

export default async function RequestPage({ params }: PageProps<"/inbox/[changeId]">): Promise<ReactNode> {
  const { changeId } = await params;
  const { actor } = await pageActor(`/inbox/${changeId}`);
  const watch = await watching(actor, "inbox");
  const request = or404(await viewRequest(actor, { changeId }));
  if (!request.ok) return <RefusalPage refusal={request} />;
  return (
    <>
      <RequestScreen
        {...request.value}
        actions={{ approve: approveAction, answer: answerAction, settle: settleAction }}
      />
      <Follow {...watch} />
    </>
  );
}
