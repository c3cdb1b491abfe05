import type { ReactNode } from "react";
import { ChoiceButton } from "@/components/chat/choice-button";
import type { Choice } from "@/lib/agents/conversation/turn";
import { remedySlot } from "@/lib/agents/tools/shared/remedies";
import { capitalize } from "@/lib/base/text/phrases";
import { reasonClause, remedyPhrase } from "@/lib/domain/entitlements/reason-wording";
import type { Reason, Remedy } from "@/lib/domain/entitlements/reasons";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { PanelRow } from "./panel";

interface Props {
  reasons: Reason[];
  remedies: Remedy[];
  feature: string | null;
  choices: Choice[];
  wording: Wording;
}

/** Why not, and what would help. A remedy that a tool can prepare comes with its button. */
export function ReasonRows({ reasons, remedies, feature, choices, wording }: Props): ReactNode {
  return (
    <>
      {reasons.length > 0 && (
        <PanelRow term="Why">
          <ul className="grid gap-1">
            {reasons.map((reason) => (
              <li key={reason.code}>{capitalize(reasonClause(reason, feature, wording))}.</li>
            ))}
          </ul>
        </PanelRow>
      )}
      {remedies.length > 0 && (
        <PanelRow term="Would help">
          <ul className="grid gap-3">
            {remedies.map((remedy) => {
              const phrase = remedyPhrase(remedy, wording);
              const buttons = choices.filter(({ slot }) => slot === remedySlot(remedy));
              return (
                <li key={phrase} className="flex items-center justify-between gap-3">
                  {capitalize(phrase)}
                  <span className="-my-1 flex flex-wrap justify-end gap-1.5">
                    {buttons.map(({ id, label }) => (
                      <ChoiceButton key={id} choice={{ id, label }} />
                    ))}
                  </span>
                </li>
              );
            })}
          </ul>
        </PanelRow>
      )}
    </>
  );
}
