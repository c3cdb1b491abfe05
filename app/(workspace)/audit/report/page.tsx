import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReportScreen } from "@/components/reports/report-screen";
import { RefusalPage } from "@/components/shell/refusal-page";
import { viewReport } from "@/lib/desk/reports/report";
import { pageActor } from "@/lib/http/web/current-actor";
import { periodIn, textParam } from "@/lib/http/web/search-params";

export const metadata: Metadata = { title: "Report" };

export default async function ReportPage({ searchParams }: PageProps<"/audit/report">): Promise<ReactNode> {
  const { actor, me } = await pageActor("/audit/report");
  const report = await viewReport(actor, periodIn(await searchParams));
  return report.ok ? (
    <ReportScreen report={report.value} period={textParam((await searchParams).days)} isAuditor={me.may.readAudit} />
  ) : (
    <RefusalPage refusal={report} />
  );
}
