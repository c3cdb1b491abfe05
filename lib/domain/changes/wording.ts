import { capitalize, oneLine } from "@/lib/base/text/phrases";
import { formatDay } from "@/lib/base/time/format";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { KINDS } from "./kinds";
import type { Kind, RequestOutline } from "./request";
import { declarationOf } from "./request";

export const kindLabel = (kind: Kind): string => KINDS[kind].label;

/** A completed request as a noun phrase: "10 more seats for 7 days", "a move to Pro at the end of the term". */
export function requestPhrase(request: RequestOutline, wording: Wording): string {
  const phrase = declarationOf(request.kind).phrase(request, wording);
  return request.from ? `${phrase}, starting ${formatDay(request.from)}` : phrase;
}

/** The same as a heading. */
export function requestTitle(request: RequestOutline, wording: Wording): string {
  const phrase = requestPhrase(request, wording);
  return capitalize(KINDS[request.kind].named ? phrase : phrase.replace(/^(an?|the) /, ""));
}

/** A change with whom it is for, to follow a verb: "the Admin role for Carol Diaz at Acme". */
export function changePhrase(
  { request, personName, accountName }: { request: RequestOutline; personName?: string; accountName: string },
  wording: Wording,
): string {
  const whom = personName ? `${oneLine(personName, 60)} at ` : "";
  return `${requestPhrase(request, wording)} for ${whom}${oneLine(accountName, 80)}`;
}
