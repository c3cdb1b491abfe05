import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import type { FailedVerification } from "@/lib/cases/failed-verifications";
import { VERIFICATION_METHODS } from "@/lib/cases/labels";
import type { Wording } from "@/lib/entitlements/wording";
import { count, oneLine } from "@/lib/text/phrases";

export function FailedVerifications({
  failures: [latest, ...earlier],
  wording,
}: {
  failures: FailedVerification[];
  wording: Wording;
}): ReactNode {
  return (
    latest && (
      <p>
        Someone failed verification as <bdi className="font-medium">{oneLine(latest.personName ?? "a member", 60)}</bdi>{" "}
        <Time at={latest.at} wording={wording} /> ({VERIFICATION_METHODS[latest.method].toLowerCase()}).
        {earlier.length > 0 && ` The account had ${count(earlier.length, "more failure")} in the last week.`}
      </p>
    )
  );
}
