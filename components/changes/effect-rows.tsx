import type { ReactNode } from "react";
import { CreditRows } from "@/components/credits/credit-rows";
import { PanelRow } from "@/components/panels/panel";
import { Move } from "@/components/ui/move";
import { allOf, capitalize, count } from "@/lib/base/text/phrases";
import { formatDate, formatLastDay } from "@/lib/base/time/format";
import type { Card } from "@/lib/desk/changes/cards";
import { endingPhrase, movesOf, timingOf } from "@/lib/desk/changes/effect-wording";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { declarationOf } from "@/lib/domain/changes/request";
import { requestPhrase } from "@/lib/domain/changes/wording";
import type { Wording } from "@/lib/domain/entitlements/wording";

const MOST_MOVES = 12;
/** The values line up after the longest name. */
const movesClass =
  "grid gap-y-1.5 sm:grid-cols-[fit-content(50%)_1fr] sm:*:col-span-full sm:*:grid sm:*:grid-cols-subgrid";

/** What a change does or, if it is out of date, what has moved. A card and the inbox show the very same rows. */
export function EffectRows({ card, wording }: { card: Card; wording: Wording }): ReactNode {
  const { request, effect, decision, moved } = card;
  if (moved.length > 0)
    return (
      <PanelRow term="What moved">
        <ul className="grid gap-1.5">
          {moved.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </PanelRow>
    );
  const moves = movesOf(effect, wording);
  const timing = timingOf(card, wording);
  const notes = notesOf(card, wording);
  const details: [string, string[]][] = [
    ...(declarationOf(request.kind).details?.(request, wording) ?? []),
    ["Brings", effect.brings ?? []],
  ];
  return (
    <>
      {!effect.stripe && <CreditRows card={card} wording={wording} />}
      {moves.length > 0 && (
        <PanelRow term="Change">
          <ul className={movesClass}>
            {moves.slice(0, MOST_MOVES).map((move) => (
              <Move key={move.name} {...move} />
            ))}
          </ul>
          {moves.length > MOST_MOVES && (
            <details className="mt-1.5">
              <summary className="w-fit text-muted hover:text-ink">
                {count(moves.length - MOST_MOVES, "more feature")}
              </summary>
              <ul className={`mt-1.5 ${movesClass}`}>
                {moves.slice(MOST_MOVES).map((move) => (
                  <Move key={move.name} {...move} />
                ))}
              </ul>
            </details>
          )}
        </PanelRow>
      )}
      {timing && <PanelRow term="When">{timing}</PanelRow>}
      {effect.ends && (
        <PanelRow term="Ends">{capitalize(allOf(effect.ends.map((ending) => endingPhrase(ending, wording))))}</PanelRow>
      )}
      {details
        .filter(([, lines]) => lines.length > 0)
        .map(([term, lines]) => (
          <PanelRow key={term} term={term}>
            <ul>
              {lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </PanelRow>
        ))}
      {effect.stripe && <CreditRows card={card} wording={wording} />}
      {card.askedFor && (
        <PanelRow term="Asked for">{capitalize(card.askedFor)}, of which the approver approved this much.</PanelRow>
      )}
      {request.reference && !requestPhrase(request, wording).includes(request.reference) && (
        <PanelRow term="Reference">
          <bdi>{request.reference}</bdi>
        </PanelRow>
      )}
      {notes.length > 0 && <PanelRow term="Note">{notes.join(" ")}</PanelRow>}
      {decision.unmet.length > 0 && (
        <PanelRow term="Policy">
          <ul className="grid gap-1.5">
            {decision.unmet.map(({ code, sentence, otherwise }) => (
              <li key={code}>
                <span className={otherwise === "deny" ? "text-bad" : undefined}>{sentence}</span>
                <span className="block text-muted text-xs">{code}</span>
              </li>
            ))}
          </ul>
        </PanelRow>
      )}
    </>
  );
}

function notesOf({ request, effect: { chargeDate, paidUntil } }: Card, { timeZone, catalog }: Wording): string[] {
  return [
    chargeDate &&
      `This does not move the billing system's charge date, which stays ${formatDate(chargeDate, timeZone)}.`,
    paidUntil &&
      `${nameOf(catalog.plans, request.plan ?? "")} then runs through ${formatLastDay(paidUntil, timeZone)}.`,
  ].flatMap((note) => note || []);
}
