import Link from "next/link";
import type { ReactNode } from "react";
import { attributesPhrase } from "@/components/accounts/attributes";
import { spanLabel } from "@/components/accounts/timeline";
import { CardWarnings, QuestionRows } from "@/components/changes/card-warnings";
import { EffectRows } from "@/components/changes/effect-rows";
import { PanelRow } from "@/components/panels/panel";
import { OutsideLink } from "@/components/ui/outside-link";
import { Time } from "@/components/ui/time";
import { WorkerName } from "@/components/workers/worker-badge";
import { formatMoney } from "@/lib/base/money/money";
import { allOf, formatNumber, oneLine } from "@/lib/base/text/phrases";
import { formatShortDate } from "@/lib/base/time/format";
import { ticketLabel } from "@/lib/desk/cases/ticket";
import type { Card } from "@/lib/desk/changes/cards";
import type { Wording } from "@/lib/domain/entitlements/wording";

/** All that an approver needs to decide without opening the case. */
export function RequestDetails({ card, wording }: { card: Card; wording: Wording }): ReactNode {
  const { by, contactName, confirmedAt, caseId, caseNumber, ticket, reason, denial, givenBefore, recentGoodwill } =
    card;
  const attributes = attributesPhrase(card.attributes);
  const day = (instant: string | null) => (instant ? formatShortDate(instant, wording.timeZone) : "open");
  return (
    <>
      <PanelRow term="From">
        <bdi className="font-medium">{by.confirmer}</bdi>
        {by.preparer !== by.confirmer && (
          <> (prepared by {card.workerId ? <WorkerName name={by.preparer} /> : <bdi>{by.preparer}</bdi>})</>
        )}
        {contactName ? (
          <>
            , for <bdi className="font-medium">{oneLine(contactName, 60)}</bdi> (verified)
          </>
        ) : (
          ", on their own initiative"
        )}
        <span className="text-muted">
          {" · "}
          {confirmedAt && <Time at={confirmedAt} wording={wording} />}
          {" · "}
          <Link
            href={`/cases/${caseId}`}
            prefetch={false}
            className="whitespace-nowrap text-accent-ink underline underline-offset-2"
          >
            Case {caseNumber}
          </Link>
          {ticket && (
            <>
              {" "}
              · <OutsideLink to={ticket}>{ticketLabel(ticket)}</OutsideLink>
            </>
          )}
        </span>
      </PanelRow>
      {attributes && <PanelRow term="Account">{attributes}</PanelRow>}
      <PanelRow term="Why">{reason}</PanelRow>
      <QuestionRows card={card} />
      <EffectRows card={card} wording={wording} />
      {!card.credit && (
        <PanelRow term="Given before">
          {givenBefore.total + recentGoodwill.length === 0 && <span className="text-muted">Nothing</span>}
          <ul>
            {recentGoodwill.length > 0 && <li>{allOf(recentGoodwill.map(formatMoney))} of goodwill</li>}
            {givenBefore.latest.map((span) => (
              <li key={JSON.stringify(span)}>
                {spanLabel(span, wording)}
                <span className="text-muted">
                  , {day(span.startsAt)} to {day(span.endsAt)}
                </span>
              </li>
            ))}
            {givenBefore.total > givenBefore.latest.length && (
              <li className="text-muted">and {formatNumber(givenBefore.total - givenBefore.latest.length)} more</li>
            )}
          </ul>
        </PanelRow>
      )}
      {denial && <PanelRow term="Denied for">{denial}</PanelRow>}
      <CardWarnings card={card} wording={wording} />
    </>
  );
}
