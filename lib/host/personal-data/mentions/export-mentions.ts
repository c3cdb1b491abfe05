import { isAnyOf } from "@/db/bulk";
import { turns } from "@/db/schema";
import { laneOf, type TurnRequest } from "@/lib/agents/conversation/turn";
import { replaceEmails } from "@/lib/base/text/email";
import { referencesIn } from "@/lib/domain/references";
import type { Op } from "@/lib/kernel/operation/operation";
import { referenceSpeller } from "../export-case";
import type { Held } from "../held";
import { mapTexts } from "./map-texts";
import { PLACES } from "./places";
import { Search } from "./search";

export interface ShownMention {
  where: string;
  case?: number;
  at: Date | null;
  text: string;
}

/** Each stored text that has their name, their email or a reference to them, oldest first. Other emails are left out. */
export async function showMentions(op: Op, person: Held): Promise<ShownMention[]> {
  const search = await Search.for(op, person);
  await search.scan();
  // A reply has a reference in place of the name, so it is found through its case.
  const replies = await op.db
    .select({ key: turns.id, caseId: turns.caseId })
    .from(turns)
    .where(isAnyOf(turns.caseId, [...search.cases.keys()]));
  for (const place of PLACES.filter(({ table }) => table === turns)) for (const row of replies) search.add(place, row);

  const spelledOut = await referenceSpeller(op, person);
  const shown: ShownMention[] = [];
  for await (const { place, inCase, at, values, references, find } of search.candidates())
    for (const [column, value] of Object.entries(values)) {
      // An answer from the handbook may rest on a private page.
      if (column === "reply" && laneOf(values.request as TurnRequest) === "handbook") continue;
      const texts = new Set<string>();
      mapTexts(value, (text, field) => {
        const isReferredTo = referencesIn(text).some((name) => references[name]?.target === person.email);
        // A bare name in a tool's call or result says nothing that its message does not.
        const saysSomething = ["", "text", "filter"].includes(field) || (field !== "person" && /\s/.test(text));
        if (saysSomething && (isReferredTo || find(text, field).length > 0))
          texts.add(
            replaceEmails(spelledOut(text, references), (email) =>
              email === person.email ? email : "another address",
            ),
          );
        return text;
      });
      for (const text of texts) shown.push({ where: place.fields[column] ?? column, case: inCase?.number, at, text });
    }
  return shown.sort((a, b) => Number(a.at) - Number(b.at));
}
