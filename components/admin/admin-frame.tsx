import type { ReactNode } from "react";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { Tabs } from "@/components/ui/tabs";

const PAGES = {
  Overview: "/admin",
  Catalog: "/admin/catalog",
  Attributes: "/admin/attributes",
  Import: "/admin/import",
  Stripe: "/admin/stripe",
  "API keys": "/admin/keys",
  Webhooks: "/admin/webhooks",
  Jobs: "/admin/jobs",
  Users: "/admin/users",
  Limits: "/admin/limits",
  Credits: "/admin/credits",
  Usage: "/admin/usage",
  Security: "/admin/security",
  "Personal data": "/admin/personal-data",
};

export function AdminFrame({ page, children }: { page: keyof typeof PAGES; children: ReactNode }): ReactNode {
  const tabs = Object.entries(PAGES).map(([label, href]) => ({ label, href, current: label === page }));
  return (
    <>
      <PageHeader title="Admin" beside={<Tabs label="Admin" tabs={tabs} />} />
      <PageBody label={page}>
        <div className="grid w-full max-w-5xl grid-cols-1 gap-8 p-5">{children}</div>
      </PageBody>
    </>
  );
}
