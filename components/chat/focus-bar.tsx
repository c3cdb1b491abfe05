"use client";

import clsx from "clsx";
import { Building2, CreditCard, type LucideIcon, ToggleRight, User, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, use, useId, useState } from "react";
import { useAccountSuggestions } from "@/components/accounts/use-account-suggestions";
import type { FocusSlot } from "@/lib/agents/conversation/focus";
import { fold } from "@/lib/base/text/fold";
import { Completions } from "./completions";
import { ConversationContext } from "./conversation-context";

const MOST_SHOWN = 6;
const CHIP = "flex h-6 max-w-56 items-center gap-1.5 rounded-md border px-2 text-xs";

interface Option {
  label: string;
  detail: string;
  /** What the server is sent. */
  text: string;
}

/** What "they", "she" and "it" mean now, by name, and what each could be corrected to. */
export interface ShownFocus extends Partial<Record<FocusSlot | "card", string>> {
  people: Option[];
  features: Option[];
}

const ICONS: Record<FocusSlot, LucideIcon> = { account: Building2, person: User, feature: ToggleRight };

export function FocusBar({ focus }: { focus: ShownFocus }): ReactNode {
  const { send } = use(ConversationContext);
  const [editing, setEditing] = useState<FocusSlot>();

  function correct(slot: FocusSlot, picked?: Option): void {
    setEditing(undefined);
    send?.(
      { correction: { slot, value: picked?.text } },
      { text: picked ? `I mean ${picked.label}` : `Leave the ${slot} out`, typed: false },
    );
  }

  return (
    <fieldset
      aria-label="In focus"
      className="relative flex min-h-6 min-w-0 flex-1 basis-80 flex-wrap items-center gap-1.5"
    >
      <span className="px-1 text-muted text-xs">About</span>
      {(Object.entries(ICONS) as [FocusSlot, LucideIcon][]).map(([slot, Icon]) =>
        editing === slot ? (
          <Picker
            key={slot}
            slot={slot}
            focus={focus}
            onPick={(picked) => correct(slot, picked)}
            onClose={() => setEditing(undefined)}
          />
        ) : (
          <span key={slot} className={clsx(CHIP, focus[slot] ? "bg-raised" : "border-dashed text-muted")}>
            <button
              type="button"
              disabled={!send}
              aria-label={focus[slot] ? `Change the ${slot}: ${focus[slot]}` : `No ${slot}: set one`}
              onClick={() => setEditing(slot)}
              className="flex h-full min-w-0 items-center gap-1.5 enabled:cursor-pointer enabled:hover:text-accent-ink"
            >
              <Icon size={12} className="shrink-0 text-muted" aria-hidden />
              <bdi className="truncate">{focus[slot] ?? `No ${slot}`}</bdi>
            </button>
            {focus[slot] && (
              <button
                type="button"
                disabled={!send}
                aria-label={`Clear the ${slot}`}
                onClick={() => correct(slot)}
                className="-mr-2 grid size-6 shrink-0 place-items-center text-muted enabled:cursor-pointer enabled:hover:text-ink"
              >
                <X size={12} aria-hidden />
              </button>
            )}
          </span>
        ),
      )}
      {focus.card && (
        <span
          title={focus.card}
          className={clsx(CHIP, "min-w-0 max-w-none! flex-1 basis-52 border-transparent text-muted")}
        >
          <CreditCard size={12} className="shrink-0" aria-hidden />
          <span className="truncate">To confirm: {focus.card}</span>
        </span>
      )}
    </fieldset>
  );
}

function Picker({
  slot,
  focus,
  onPick,
  onClose,
}: {
  slot: FocusSlot;
  focus: ShownFocus;
  onPick(picked: Option): void;
  onClose(): void;
}): ReactNode {
  const listId = useId();
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);
  const { accounts } = useAccountSuggestions(slot === "account" ? typed : "");
  const matching = (slot === "person" ? focus.people : focus.features).filter(({ label, detail }) =>
    fold(`${label} ${detail}`).includes(fold(typed)),
  );
  const options = (
    slot === "account"
      ? accounts.map(({ id, name, externalId }) => ({ label: name, detail: externalId, text: id }))
      : matching
  ).slice(0, MOST_SHOWN);

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive((active + step + options.length) % (options.length || 1));
    else if (event.key === "Escape") onClose();
    else if (event.key === "Enter" && (options[active] || typed.trim()))
      onPick(options[active] ?? { label: typed, detail: "", text: typed });
    else return;
    event.preventDefault();
  }

  return (
    <>
      <input
        // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was just pressed
        autoFocus
        aria-label={`Which ${slot}?`}
        aria-autocomplete="list"
        aria-controls={options.length > 0 ? listId : undefined}
        aria-activedescendant={options[active] && `${listId}-${active}`}
        placeholder={
          slot === "feature" ? "Which feature?" : slot === "person" ? "A name or an email" : "A name or an id"
        }
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        onBlur={onClose}
        className={clsx(CHIP, "w-44 border-accent outline-none placeholder:text-muted")}
      />
      {options.length > 0 && (
        <Completions id={listId} completions={options} active={active} accepts="Enter" onPick={onPick} />
      )}
    </>
  );
}
