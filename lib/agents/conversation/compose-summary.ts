import { BOUNDS } from "@/lib/base/bounds";
import { oneLine } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import type { Change } from "@/lib/desk/changes/change";
import { KINDS } from "@/lib/domain/changes/kinds";
import { requestPhrase } from "@/lib/domain/changes/wording";
import { reasonsClause } from "@/lib/domain/entitlements/reason-wording";
import { featurePhrase, type Wording } from "@/lib/domain/entitlements/wording";
import type { References } from "@/lib/domain/references";
import { type Turn, toolPartsOf } from "./turn";

interface Facts {
  subjectId: string | null;
  turns: Turn[];
  references: References;
  changes: Change[];
}

/**
 * A summary made of the case's stored facts, or a draft that somebody wrote with the outcomes that it lacks. It names
 * nobody, and says nothing of any account but the subject. What was changed is never cut to make room.
 */
export function composeSummary(facts: Facts, wording: Wording, draft?: string | null): string {
  const outcomes = outcomesOf(facts.changes, wording).filter((sentence) => !draft?.includes(sentence));
  const changed = outcomes.length > 0 || draft ? outcomes.join(" ") : "Nothing was changed.";
  if (draft && !changed) return draft;
  const room = BOUNDS.summaryCharacters - changed.length - 1;
  const found = room > 1 ? oneLine(draft ?? findingsOf(facts, wording).join(" "), room) : "";
  return oneLine(`${found} ${changed}`, BOUNDS.summaryCharacters);
}

/** Each question as it was first answered, which is before whatever the case then changed. */
function findingsOf({ subjectId, turns, references }: Facts, wording: Wording): string[] {
  const isAboutSubject = (account: string) => !subjectId || references.get(account)?.target === subjectId;
  const findings = new Map<string, string>();
  for (const { output } of turns.flatMap(({ reply }) => toolPartsOf(reply))) {
    if (output?.status === "account" && isAboutSubject(output.account))
      findings.set("", "Looked up the plan and the entitlements.");
    if (output?.status !== "access" || !isAboutSubject(output.account)) continue;
    const { feature, person, asOf, reasons, renewal } = output;
    const day = asOf ? ` on ${formatDate(asOf, wording.timeZone)}` : "";
    const asked = `Checked ${featurePhrase(feature, wording)}${person ? " for a member" : ""}${day}`;
    const has = !asOf
      ? "has it"
      : new Date(asOf) < wording.now
        ? "had it then"
        : `will have it${renewal ? " if it renews" : ""}`;
    const why = reasonsClause(reasons, wording) || `the account ${has}`;
    if (!findings.has(asked)) findings.set(asked, `${asked}: ${why}.`);
  }
  return [...findings.values()];
}

function outcomesOf(changes: Change[], wording: Wording): string[] {
  return changes.flatMap(({ request, state, confirmedAt, decidedBy, denial }) => {
    if (!confirmedAt) return [];
    const what = requestPhrase(request, wording);
    if (state === "applied")
      return `${KINDS[request.kind].named?.verb ?? "Applied"} ${what}${decidedBy ? ", with approval" : ""}.`;
    if (state === "upcoming") return `Confirmed ${what}.`;
    if (state === "paying") return `Confirmed ${what}, whose outcome in the ledger was not known yet.`;
    return `Asked for ${what}, which was ${denial ? "denied" : state === "refused" ? "refused" : "not applied"}.`;
  });
}
