import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WebhooksScreen } from "@/components/admin/webhooks-screen";
import { Follow } from "@/components/shell/live";
import { RefusalPage } from "@/components/shell/refusal-page";
import { pageActor, watching } from "@/lib/http/web/current-actor";
import { countParam, textParam } from "@/lib/http/web/search-params";
import { viewWebhooks } from "@/lib/records/webhooks/endpoints";
import {
  addEndpointAction,
  removeEndpointAction,
  replayAction,
  rotateEndpointAction,
  switchEndpointOnAction,
} from "../actions";

export const metadata: Metadata = { title: "Webhooks" };

export default async function WebhooksPage({ searchParams }: PageProps<"/admin/webhooks">): Promise<ReactNode> {
  const { actor } = await pageActor("/admin/webhooks");
  const { show, page } = await searchParams;
  const filter = { undelivered: textParam(show) === "undelivered", page: countParam(page) ?? 1 };
  const watch = await watching(actor, "admin");
  const view = await viewWebhooks(actor, filter);
  if (!view.ok) return <RefusalPage refusal={view} />;
  return (
    <>
      <WebhooksScreen
        {...view.value}
        {...filter}
        actions={{
          add: addEndpointAction,
          remove: removeEndpointAction,
          replay: replayAction,
          rotate: rotateEndpointAction,
          switchOn: switchEndpointOnAction,
        }}
      />
      <Follow {...watch} />
    </>
  );
}
