import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { CaseActions } from "@/components/case/case-actions";
import { cardClass, cardHeaderClass } from "@/components/ui/card";
import type { Choice } from "@/lib/agents/conversation/turn";
import type { AnswerOf, ToolName } from "@/lib/agents/tools";
import type { BulkStanding } from "@/lib/desk/bulk/bulk";
import type { Names } from "@/lib/desk/cases/names";
import type { Wording } from "@/lib/domain/entitlements/wording";

/** What every panel of a case is drawn with, besides its own tool result. */
export interface PanelContext {
  caseId: string;
  names: Names;
  wording: Wording;
  subjectId?: string;
  subjectIsFixed: boolean;
  bulks: Record<string, BulkStanding>;
  /** Unset for a reader who may not act in the case. */
  actions?: CaseActions;
  /** The summary as it stands, and the button that closes the case with it. */
  closing: { summary: string; button?: ReactNode };
}

/** What a file in tools/ is given. The choices are those of the tool's next steps that have a slot. */
export interface PanelProps<Name extends ToolName> {
  answer: AnswerOf<Name>;
  choices: Choice[];
  context: PanelContext;
}

export function Panel({
  label,
  header,
  children,
}: {
  label: string;
  header: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <section aria-label={label} className={cardClass}>
      <div className={cardHeaderClass}>{header}</div>
      {children}
    </section>
  );
}

export function PanelRow({ term, children }: { term?: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex gap-x-4 gap-y-1 px-3.5 py-2.5 max-sm:flex-col">
      {term && <span className="w-21 shrink-0 text-muted">{term}</span>}
      <div className="wrap-anywhere min-w-0 flex-1">{children}</div>
    </div>
  );
}

/** A result that is too slight for a panel. */
export function Line({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <p className="flex w-fit gap-2 rounded-lg border border-dashed px-3 py-1.5 text-muted">
      <Icon size={14} className="mt-[3px]" aria-hidden />
      <span>{children}</span>
    </p>
  );
}
