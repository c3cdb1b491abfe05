import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AttributesScreen } from "@/components/admin/attributes-screen";
import { RefusalPage } from "@/components/shell/refusal-page";
import { pageActor } from "@/lib/http/web/current-actor";
import { listAttributes } from "@/lib/records/accounts/attributes";
import { defineAttributeAction, removeAttributeAction } from "../actions";

export const metadata: Metadata = { title: "Attributes" };

export default async function AttributesPage(): Promise<ReactNode> {
  const { actor } = await pageActor("/admin/attributes");
  const view = await listAttributes(actor);
  return view.ok ? (
    <AttributesScreen attributes={view.value} define={defineAttributeAction} remove={removeAttributeAction} />
  ) : (
    <RefusalPage refusal={view} />
  );
}
