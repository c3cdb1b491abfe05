"use client";

import clsx from "clsx";
import { type KeyboardEvent, type ReactNode, type SubmitEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { cardClass, cardFormClass, cardHeaderClass, wordyButtonClass } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { BOUNDS } from "@/lib/base/bounds";
import { capitalize } from "@/lib/base/text/phrases";
import type { Adjustment } from "@/lib/domain/changes/request";
import { type Ending, FormOrEnding } from "./card-ending";
import { isShortcut } from "./shortcuts";
import { SteadyButton } from "./steady-button";

export interface QueuedRequest {
  id: string;
  /** The change and whom it is for, to follow a verb. */
  what: string;
  /** Why a yes would not apply it now. Empty if it would. */
  obstacle: string;
  /** The numbers that an approver can lower. */
  lowerable: Adjustment;
  header: ReactNode;
  timeLeft: ReactNode;
  details: ReactNode;
}

/** Any answer but a plain yes. */
type Answer = { approve: false; reason: string; sendBack: boolean } | { approve: true; less: Adjustment };

const LOWERED = {
  quantity: ["Quantity", "number"],
  days: ["Days", "number"],
  until: ["Last day", "date"],
  amount: ["Amount", "text"],
} as const;

interface Props {
  request: QueuedRequest;
  /** Set once it no longer waits. */
  ending?: Ending;
  busy: boolean;
  error?: string;
  /** Unset when it is the only request. */
  selection?: { selected: boolean; toggle(): void };
  approve(): void;
  answer(verdict: Answer): void;
}

/** Its keys act on the card that has the focus, so a list that shifts can never turn one onto another request. */
export function RequestCard({
  request: { what, obstacle, lowerable, header, timeLeft, details, id },
  ending,
  busy,
  error,
  selection,
  approve,
  answer,
}: Props): ReactNode {
  const card = useRef<HTMLElement>(null);
  const approval = useRef<HTMLButtonElement>(null);
  const name = capitalize(what);
  const [mode, setMode] = useState<"deny" | "ask" | "less">();
  const lowered = Object.entries(LOWERED).filter(([field]) => field in lowerable);

  function open(next: typeof mode): void {
    flushSync(() => setMode(next));
    (next ? (card.current?.querySelector<HTMLElement>("form input") ?? null) : card.current)?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && mode) open(undefined);
    const shortcut =
      isShortcut(event.nativeEvent) && !event.repeat && !busy && !ending
        ? { a: () => approval.current?.click(), d: () => open("deny"), q: () => open("ask"), x: selection?.toggle }[
            event.key
          ]
        : undefined;
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const less = lowered.map(([field, [, type]]) => [
      field,
      type === "number" ? Number(data.get(field)) : data.get(field),
    ]);
    if (!mode) open("deny");
    else if (mode === "less") answer({ approve: true, less: Object.fromEntries(less) });
    else answer({ approve: false, reason: String(data.get("reason")), sendBack: mode === "ask" });
  }

  return (
    <article
      ref={card}
      aria-label={name}
      data-request={id}
      data-ended={ending && true}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      className={clsx(cardClass, "scroll-my-14 -outline-offset-1 focus-within:border-accent")}
    >
      <div className={cardHeaderClass}>
        {selection && (
          <input
            type="checkbox"
            aria-label={`Select ${name}`}
            checked={selection.selected}
            disabled={Boolean(ending || obstacle)}
            onChange={selection.toggle}
            className="size-4 accent-accent"
          />
        )}
        {header}
        <span className={clsx(ending && "invisible")}>{timeLeft}</span>
      </div>
      {details}
      <FormOrEnding ending={ending} link={{ href: `/inbox/${id}`, label: "Open the request" }}>
        <form method="post" onSubmit={submit} noValidate className={cardFormClass}>
          {obstacle && !mode && (
            <p className="flex min-h-8 flex-1 items-center text-muted max-sm:basis-full">
              It cannot be approved as it stands.
            </p>
          )}
          {mode === "less" &&
            lowered.map(([field, [label, type]]) => (
              <Field
                key={field}
                label={label}
                name={field}
                type={type}
                step="any"
                defaultValue={lowerable[field as keyof Adjustment]}
                className="w-32"
              />
            ))}
          {mode && mode !== "less" && (
            <Field
              name="reason"
              label={mode === "ask" ? "Question" : "Reason"}
              placeholder="The requester will read this"
              required
              defaultValue={mode === "deny" ? obstacle.slice(0, BOUNDS.reasonCharacters) : ""}
              maxLength={BOUNDS.reasonCharacters}
              className="flex-1 max-sm:basis-full"
            />
          )}
          {!mode && (
            <Button variant="quiet" aria-keyshortcuts="q" disabled={busy} onClick={() => open("ask")}>
              Ask
            </Button>
          )}
          {!mode && !obstacle && lowered.length > 0 && (
            <Button variant="quiet" disabled={busy} onClick={() => open("less")}>
              Give less
            </Button>
          )}
          <Button
            type="submit"
            variant={mode ? "primary" : "secondary"}
            aria-keyshortcuts={mode ? undefined : "d"}
            disabled={busy}
          >
            {mode === "less" ? "Approve this much" : mode === "ask" ? "Send back" : "Deny"}
          </Button>
          {mode ? (
            <Button onClick={() => open(undefined)}>Back</Button>
          ) : (
            !obstacle && (
              <SteadyButton
                ref={approval}
                variant="primary"
                aria-keyshortcuts="a"
                disabled={busy || Boolean(ending)}
                className={wordyButtonClass}
                onClick={approve}
              >
                Approve {what}
              </SteadyButton>
            )
          )}
          <ErrorNotice error={error} className="basis-full" />
        </form>
      </FormOrEnding>
    </article>
  );
}
