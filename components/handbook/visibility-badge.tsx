import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { VISIBILITY_LABELS, type Visibility } from "@/lib/handbook/page";

const TONES = { public: "good", internal: "neutral", private: "warn" } as const;

export function VisibilityBadge({ visibility }: { visibility: Visibility }): ReactNode {
  return (
    <Badge tone={TONES[visibility]}>
      {visibility === "private" && <Lock size={11} aria-hidden />}
      {VISIBILITY_LABELS[visibility][0]}
    </Badge>
  );
}
