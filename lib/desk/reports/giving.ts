import { capitalize } from "@/lib/base/text/phrases";
import { endOfDay } from "@/lib/base/time/calendar";
import { DAY } from "@/lib/base/time/span";
import type { Change } from "@/lib/desk/changes/change";
import type { Gift } from "@/lib/domain/changes/kind";
import { giftOf } from "@/lib/domain/changes/request";
import { featurePhrase, termPhrase, type Wording } from "@/lib/domain/entitlements/wording";

export interface Given {
  kind: Gift;
  /** The key of a grant's feature, or of a term's plan. */
  subject: string;
  what: string;
  days: number;
  /** What a new grant adds to an amount. */
  units: number;
}

/** What an applied change gave for nothing, and for how many days. A contract is paid for, and so gives nothing away. */
export function givenBy(
  { request, effect, appliedAt }: Pick<Change, "request" | "effect" | "appliedAt">,
  wording: Wording,
): Given | undefined {
  const { feature = "", plan = "", until, quantity = 0 } = request;
  const kind = giftOf(request);
  if (!kind) return undefined;

  const from = new Date(effect.end?.before ?? effect.startsAt ?? appliedAt ?? 0);
  const days = request.days ?? Math.ceil((Number(until && endOfDay(until, wording.timeZone)) - Number(from)) / DAY);
  const subject = kind === "grant" ? feature : plan;
  return { kind, subject, what: giftLabel(kind, subject, wording), days, units: effect.end ? 0 : quantity };
}

export function giftLabel(kind: Gift | "credit", subject: string, wording: Wording): string {
  if (kind === "credit") return `Credits in ${subject}`;
  return kind === "grant" ? capitalize(featurePhrase(subject, wording)) : termPhrase(subject, kind, wording);
}

export const OUTCOMES = { paid: "Became paid", running: "Still running", unpaid: "Not paid" };
