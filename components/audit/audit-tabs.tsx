import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";

const PAGES = { Entries: "/audit", Report: "/audit/report", Policies: "/policies" };

export function AuditTabs({ page }: { page: keyof typeof PAGES }): ReactNode {
  return (
    <Tabs
      label="Audit"
      tabs={Object.entries(PAGES).map(([label, href]) => ({ label, href, current: label === page }))}
    />
  );
}
