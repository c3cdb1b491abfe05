import type { ReactNode } from "react";
import { awaitsConfirm, BulkBadge } from "@/components/bulk/bulk-badge";
import { ButtonLink } from "@/components/ui/button";
import { bulkIdOf } from "@/lib/agents/conversation/turn";
import { count, formatNumber } from "@/lib/base/text/phrases";
import { totalsPhrase } from "@/lib/desk/bulk/wording";
import { requestTitle } from "@/lib/domain/changes/wording";
import { Panel, type PanelProps, PanelRow } from "../panel";

/** Its state is the present one, and its figures are as it was prepared. Its own page has the rows and Confirm. */
export default function BulkPanel({
  answer: { path, request, words, totals, matching },
  context,
}: PanelProps<"prepare_bulk">): ReactNode {
  const bulk = context.bulks[bulkIdOf({ path })];
  const header = (
    <>
      {bulk && <BulkBadge bulk={bulk} now={context.wording.now} />}
      <span className="min-w-0 flex-1 basis-48 font-medium">{requestTitle(request, context.wording)}</span>
      <ButtonLink href={path} small variant={awaitsConfirm(bulk) ? "primary" : undefined}>
        {awaitsConfirm(bulk) ? "Review" : "Open"}
      </ButtonLink>
    </>
  );
  return (
    <Panel label="Bulk change" header={header}>
      <PanelRow term="For">{words ? `Accounts ${words}` : "All accounts"}</PanelRow>
      <PanelRow term="Changes">
        {totals ? totalsPhrase(totals, request, context.wording) : `Up to ${count(matching, "account")}`}
        {totals && totals.accounts < matching && `, with ${formatNumber(matching - totals.accounts)} left out`}
      </PanelRow>
    </Panel>
  );
}
