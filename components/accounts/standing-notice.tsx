import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { allOf, capitalize } from "@/lib/base/text/phrases";
import type { Overview } from "@/lib/domain/entitlements/overview";
import { reasonClause } from "@/lib/domain/entitlements/reason-wording";
import type { Wording } from "@/lib/domain/entitlements/wording";

/** Why an account has nothing, if that is so. */
export function StandingNotice({
  overview: { reasons },
  wording,
}: {
  overview: Overview;
  wording: Wording;
}): ReactNode {
  return (
    reasons.length > 0 && (
      <Notice tone="warn">{capitalize(allOf(reasons.map((reason) => reasonClause(reason, null, wording))))}.</Notice>
    )
  );
}
