import type { Bounded } from "@/lib/base/time/span";
import { covers, DAY } from "@/lib/base/time/span";

/**
 * The length of the union of a requested span and earlier ones, from `since` on, rounded up to
 * whole days. Limits apply to this figure, so a chain of short grants gets round none of them.
 */
export function cumulativeDays(requested: Bounded, earlier: Bounded[], since: Date): number {
  const spans = [requested, ...earlier].sort((a, b) => a.startsAt.getTime() - b.startsAt.getTime());
  let countedUpTo = since.getTime();
  let total = 0;
  for (const { startsAt, endsAt } of spans) {
    const length = endsAt.getTime() - Math.max(startsAt.getTime(), countedUpTo);
    if (length <= 0) continue;
    total += length;
    countedUpTo = endsAt.getTime();
  }
  return Math.ceil(total / DAY);
}

/** The highest sum of quantities at any instant of the requested span. A sum rises only where a span starts. */
export function peakQuantity(
  requested: Bounded & { quantity: number },
  earlier: (Bounded & { quantity: number })[],
): number {
  const all = [requested, ...earlier];
  const sumAt = (at: Date) => all.reduce((sum, span) => sum + (covers(span, at) ? span.quantity : 0), 0);
  return Math.max(...all.filter((span) => covers(requested, span.startsAt)).map((span) => sumAt(span.startsAt)));
}
