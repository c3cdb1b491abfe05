import { desc, eq } from "drizzle-orm";
import { turns } from "@/db/schema";
import type { Case } from "@/lib/cases/case";
import { type Names, resolveNames } from "@/lib/cases/names";
import { References, referencesIn, type StoredReferences } from "@/lib/cases/references";
import { hideClosedQuotations } from "@/lib/handbook/published";
import type { Op } from "@/lib/operation/operation";
import { type Reply, type Turn, type TurnRequest, toolPartsOf } from "./turn";

export interface Conversation {
  /** Oldest first. */
  turns: Turn[];
  hasEarlier: boolean;
  references: References;
  names: Names;
}

/**
 * A case's latest turns as the actor may see them now. The screen and the model both read through here,
 * so a reply about an account that they can no longer read is withheld from both.
 */
export async function loadConversation(op: Op, inCase: Case, latest: number): Promise<Conversation> {
  const rows = await op.db
    .select()
    .from(turns)
    .where(eq(turns.caseId, inCase.id))
    .orderBy(desc(turns.position))
    .limit(latest + 1);
  // Read after the turns, so that it has every reference that they use.
  const fresh = await op.db.query.cases.findFirst({
    columns: { references: true },
    where: (row) => eq(row.id, inCase.id),
  });
  const references = new References(op.keys.decrypt((fresh ?? inCase).references) as StoredReferences);
  const names = await resolveNames(op, references.stored);

  const isReadable = (reply: Reply) =>
    referencesIn(
      JSON.stringify([
        toolPartsOf(reply).map(({ output }) => output),
        reply.parts.filter(({ type }) => type === "text"),
        reply.backing?.draftFor,
      ]),
    ).every((name) => references.stored[name]?.kind !== "acc" || names[name]);

  const conversation: Conversation = {
    turns: rows
      .slice(0, latest)
      .reverse()
      .map(({ id, position, at, status, leaseEndsAt, ...row }) => {
        const reply = op.keys.decrypt(row.reply) as Reply;
        return {
          id,
          position,
          at,
          status: status === "running" && leaseEndsAt <= op.now() ? "failed" : status,
          request: op.keys.decrypt(row.request) as TurnRequest,
          reply: isReadable(reply) ? reply : null,
        };
      }),
    hasEarlier: rows.length > latest,
    references,
    names,
  };
  await hideClosedQuotations(
    op,
    conversation.turns.flatMap(({ reply }) => reply?.backing?.citations ?? []),
  );
  return conversation;
}
