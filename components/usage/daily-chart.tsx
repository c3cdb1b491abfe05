import type { ReactNode } from "react";
import { ColumnChart } from "@/components/ui/bars";
import { formatShortDate } from "@/lib/base/time/format";
import { DAY, later } from "@/lib/base/time/span";
import { byKey } from "@/lib/domain/catalog/catalog";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { valueLabel } from "@/lib/domain/entitlements/wording";
import type { DailyUse } from "@/lib/domain/usage/daily";

export function DailyChart({
  feature,
  daily,
  wording,
}: {
  feature: string;
  daily: DailyUse;
  wording: Wording;
}): ReactNode {
  const declared = byKey(wording.catalog.features, feature);
  const dayAt = (index: number) => formatShortDate(later(new Date(daily.from), index * DAY), "UTC");
  const bars = daily.used.map((value, index) => ({ label: dayAt(index), value }));
  return (
    <ColumnChart
      low
      title={`${declared?.name ?? feature} by day`}
      bars={bars}
      format={(value) => valueLabel(value, declared)}
    />
  );
}
