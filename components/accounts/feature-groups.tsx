"use client";

import { type ReactNode, useState } from "react";
import { FilterBox } from "@/components/ui/filter-box";
import { inGroups, isFeatureFound } from "@/lib/domain/catalog/groups";
import type { Entitlement } from "@/lib/domain/entitlements/entitlements-at";
import { isEntitled } from "@/lib/domain/entitlements/entitlements-at";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { EntitlementList } from "./entitlement-list";

/** Up to so many features, every group is open. */
const MOST_UNFOLDED = 20;

/** An account's features under their groups. A search opens the groups that it finds something in. */
export function FeatureGroups({
  entitlements,
  at,
  wording,
}: {
  entitlements: Entitlement[];
  at: string;
  wording: Wording;
}): ReactNode {
  const [typed, setTyped] = useState("");
  const features = new Map(wording.catalog.features.map((feature) => [feature.key, feature]));
  const found = entitlements.filter((one) => {
    const feature = features.get(one.feature);
    return feature && (isEntitled(one) || !feature.retired) && isFeatureFound(typed, feature);
  });
  const groups = inGroups(found, ({ feature }) => features.get(feature)?.group);
  const isOpen = typed !== "" || entitlements.length <= MOST_UNFOLDED;

  return (
    <div className="grid grid-cols-1 gap-2">
      <FilterBox label="Find a feature" value={typed} onChange={setTyped} />
      {found.length === 0 && (
        <p className="text-muted">{typed ? "No feature has those words." : "The catalog has no features yet."}</p>
      )}
      {groups.map(([group, some]) => {
        const list = <EntitlementList entitlements={some} at={at} wording={wording} />;
        if (!group) return <div key={group}>{list}</div>;
        return (
          <details key={group} open={isOpen} className="border-b pb-2 last:border-b-0">
            <summary className="font-medium hover:text-accent-ink">
              {group}{" "}
              <span className="font-normal text-muted">
                {some.filter(isEntitled).length} of {some.length}
              </span>
            </summary>
            <div className="pt-2">{list}</div>
          </details>
        );
      })}
    </div>
  );
}
