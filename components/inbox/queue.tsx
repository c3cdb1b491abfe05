"use client";

import { Inbox } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { ErrorNotice } from "@/components/ui/notice";
import { type Action, keeping, useAction } from "@/components/ui/use-action";
import { ok, type Result } from "@/lib/base/result";
import type { Outcomes } from "@/lib/desk/approvals/approve-several";
import type { Verdict } from "@/lib/desk/approvals/decide-change";
import type { Settlement } from "@/lib/desk/credits/settle-credit";
import { type Ending, GONE } from "./card-ending";
import { type QueuedRequest, RequestCard } from "./request-card";
import { focusRequest, isShortcut, moveFocus } from "./shortcuts";
import { SteadyButton } from "./steady-button";
import { useKept } from "./use-kept";

export interface InboxActions {
  settle: Action<Settlement>;
  approve: Action<{ changeIds: string[] }, Outcomes>;
  answer: Action<Verdict>;
}

const SENT_BACK: Ending = { text: "Sent back with your question. It returns here with the answer.", tone: "neutral" };

export function Queue({
  requests,
  endings = {},
  actions,
  alone = true,
}: {
  requests: QueuedRequest[];
  /** By id, of the requests that were decided lately. */
  endings?: Record<string, Ending>;
  actions: InboxActions;
  /** Nothing else on the page waits. */
  alone?: boolean;
}): ReactNode {
  const { pending, error, run } = useAction();
  const { kept, hasLeft, clear } = useKept(requests);
  const [ticked, setTicked] = useState<string[]>([]);
  const [outcomes, setOutcomes] = useState<Record<string, Result<unknown>>>({});
  const [sentBack, setSentBack] = useState<string[]>([]);
  const approveSelected = useRef<HTMLButtonElement>(null);
  const approvable = requests.filter(({ obstacle }) => !obstacle).map(({ id }) => id);
  const selected = approvable.filter((id) => ticked.includes(id));

  function moveOn(latest: typeof outcomes): void {
    setOutcomes(latest);
    const isLeft = ({ id }: QueuedRequest) => !hasLeft(id) && !latest[id]?.ok;
    const from = kept.findIndex(({ id }) => id in latest);
    focusRequest((kept.slice(from).find(isLeft) ?? kept.findLast(isLeft) ?? kept[from])?.id);
  }

  const approve = (changeIds: string[]) => run(keeping(actions.approve, moveOn), { changeIds });

  const answer = (verdict: Verdict) =>
    run(async () => {
      const answered = await actions.answer(verdict);
      if (answered.ok && !verdict.approve && verdict.sendBack) setSentBack((earlier) => [...earlier, verdict.changeId]);
      (answered.ok ? moveOn : setOutcomes)({ [verdict.changeId]: answered });
      return ok(null);
    }, undefined);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isShortcut(event)) return;
      if (event.key === "j" || event.key === "k") moveFocus(event.key === "j" ? 1 : -1);
      if (event.key === "A" && event.shiftKey && !event.repeat) approveSelected.current?.click();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  const several = kept.length > 1;
  return (
    <>
      <div className="sticky top-0 z-10 -my-2 grid gap-2 bg-page py-2 empty:hidden">
        <ErrorNotice error={error} />
        {several && (
          <div className="flex min-h-8 items-center gap-3 pl-[15px]">
            <label className="flex items-center gap-2.5 text-muted">
              <input
                type="checkbox"
                checked={selected.length > 0 && selected.length === approvable.length}
                disabled={approvable.length === 0}
                onChange={(event) => setTicked(event.target.checked ? approvable : [])}
                className="size-4 accent-accent"
              />
              Select all
            </label>
            {selected.length > 0 ? (
              <SteadyButton
                ref={approveSelected}
                about={selected.join()}
                variant="primary"
                aria-keyshortcuts="Shift+A"
                pending={pending}
                className="ml-auto"
                onClick={() => approve(selected)}
              >
                Approve {selected.length} selected
              </SteadyButton>
            ) : (
              kept.length > requests.length && (
                <Button variant="quiet" className="ml-auto" onClick={clear}>
                  Clear {kept.length - requests.length} finished
                </Button>
              )
            )}
          </div>
        )}
      </div>
      {kept.map((request) => {
        const { id } = request;
        const toggle = () => setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);
        return (
          <RequestCard
            key={id}
            request={request}
            ending={hasLeft(id) ? (endings[id] ?? (sentBack.includes(id) ? SENT_BACK : GONE)) : undefined}
            busy={pending}
            error={refusalIn(outcomes[id])}
            selection={several ? { selected: selected.includes(id), toggle } : undefined}
            approve={() => approve([id])}
            answer={(verdict) => answer({ ...verdict, changeId: id })}
          />
        );
      })}
      {kept.length === 0 ? (
        alone && (
          <div className="contents has-[~section]:hidden">
            <EmptyState icon={Inbox} title="No request waits for you">
              Colleagues' requests show here as soon as they are confirmed. Your own go to another approver.
            </EmptyState>
          </div>
        )
      ) : (
        <p className="text-center text-muted text-xs max-sm:hidden">
          J and K move · A approves · D denies · Q asks{several && " · X selects · Shift A approves the selected"}
        </p>
      )}
    </>
  );
}

function refusalIn(outcome: Result<unknown> | undefined): string | undefined {
  if (!outcome || outcome.ok) return undefined;
  return outcome.message + (outcome.code.startsWith("policy.") ? ` (${outcome.code})` : "");
}
