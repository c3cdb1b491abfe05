import { desc, lt } from "drizzle-orm";
import { auditEntries, users } from "@/db/schema";
import { operation } from "@/lib/operation/operation";
import { ok } from "@/lib/operation/result";
import type { Entry } from "./record";

const PAGE = 50;
const UNNAMED = {
  user: "A user",
  operator: "The operator",
  key: "An API key",
  system: "A timer",
  visitor: "A visitor",
};

/** A page of the chain, newest first, with the names of the users in it. */
export const listEntries = operation(
  { name: "audit.list", needs: "audit.read", kind: "read" },
  async (op, { before }: { before?: number }) => {
    const rows = await op.db
      .select()
      .from(auditEntries)
      .where(before === undefined ? undefined : lt(auditEntries.seq, before))
      .orderBy(desc(auditEntries.seq))
      .limit(PAGE);
    const names = new Map(
      (await op.db.select({ id: users.id, name: users.name }).from(users)).map(({ id, name }) => [id, name]),
    );
    op.record({ type: "audit.read" });
    return ok({
      wording: await op.wording(),
      entries: rows.map((row) => {
        const { seq, record } = JSON.parse(row.entry) as Entry;
        const userId =
          record.actor.kind === "user"
            ? record.actor.id
            : record.actor.kind === "visitor" && "userId" in record.event
              ? record.event.userId
              : "";
        return {
          seq,
          record,
          by: names.get(userId) ?? UNNAMED[record.actor.kind],
        };
      }),
    });
  },
);
