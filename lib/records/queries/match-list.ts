import { and, eq, or, sql } from "drizzle-orm";
import { isAnyOf } from "@/db/bulk";
import { newId } from "@/db/ids";
import { accountLists, accounts, memberships, people } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { isId } from "@/lib/base/is-id";
import { ok, type Result, refuse } from "@/lib/base/result";
import { isEmail } from "@/lib/base/text/email";
import { fold } from "@/lib/base/text/fold";
import { formatNumber, oneLine } from "@/lib/base/text/phrases";
import { covers } from "@/lib/base/time/span";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { readable } from "@/lib/records/accounts/readable";
import { emailHash } from "@/lib/records/accounts/rows";

export interface Miss {
  entry: string;
  matches: "nothing" | "several";
}

export interface Matched {
  ids: string[];
  misses: Miss[];
}

/** The one readable account that each entry means: its whole name, its id, or the email of an active member. It never guesses. */
export async function matchList(op: Op, typed: string[]): Promise<Result<Matched>> {
  const entries = [...new Set(typed.map((entry) => entry.trim().normalize()).filter(Boolean))];
  if (entries.length > BOUNDS.listEntries)
    return refuse("list.too-long", `A list has at most ${formatNumber(BOUNDS.listEntries)} entries.`);
  const found = await candidates(op, entries);
  const matched: Matched = { ids: [], misses: [] };
  for (const entry of entries) {
    // Ids that differ only in case or punctuation are told apart.
    const byId = found.get(`id ${entry}`) ?? found.get(`folded-id ${fold(entry)}`);
    const byOther = found.get(isEmail(entry) ? `email ${emailHash(op.keys, entry)}` : `name ${fold(entry)}`);
    const [id, another] = new Set([...(byId ?? []), ...(byOther ?? [])]);
    if (id && !another) matched.ids.push(id);
    else matched.misses.push({ entry: oneLine(entry, BOUNDS.nameCharacters), matches: id ? "several" : "nothing" });
  }
  return ok(matched);
}

async function candidates(op: Op, entries: string[]): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  const add = (key: string, id: string) => found.set(key, [...(found.get(key) ?? []), id]);
  const folded = entries.map(fold).filter(Boolean);
  const isNamed = or(
    isAnyOf(accounts.foldedName, folded),
    isAnyOf(accounts.foldedExternalId, folded),
    isAnyOf(accounts.externalId, entries),
    isAnyOf(accounts.id, entries.filter(isId)),
  );
  // A duplicate's name and id lead to the account that it was merged into.
  const meant = sql<string>`coalesce("accounts"."merged_into", "accounts"."id")`;
  const { id, externalId, foldedName, foldedExternalId } = accounts;
  for (const row of await op.db
    .select({ meant, id, externalId, foldedName, foldedExternalId })
    .from(accounts)
    .where(and(isNamed, await readable(op, meant))))
    for (const key of [
      `id ${row.id}`,
      `id ${row.externalId}`,
      `folded-id ${row.foldedExternalId}`,
      `name ${row.foldedName}`,
    ])
      add(key, row.meant);

  const hashes = entries.filter(isEmail).map((email) => emailHash(op.keys, email));
  for (const { hash, membership } of await op.db
    .select({ hash: people.emailHash, membership: memberships })
    .from(people)
    .innerJoin(memberships, eq(memberships.personId, people.id))
    .where(and(isAnyOf(people.emailHash, hashes), await readable(op, sql`"memberships"."account_id"`))))
    if (covers(membership, op.now())) add(`email ${hash}`, membership.accountId);
  return found;
}

/** A line is one entry, so that a name can have a comma. One that matches nothing is tried again in its parts. */
async function matchLines(op: Op, text: string): Promise<Result<Matched>> {
  const bare = (entry: string) =>
    entry.replace(/^[\s"'•*-]+|[\s"',;]+$/g, "").replace(/^[^;\t@]*<([^<>]+@[^<>]+)>$/, "$1");
  const lines = [
    ...new Set(
      text
        .replaceAll("\0", "")
        .split(/[\r\n]+/)
        .map((line) => line.trim()),
    ),
  ];
  const whole = await matchList(op, lines.map(bare));
  if (!whole.ok) return whole;
  const unknown = new Set(whole.value.misses.flatMap(({ entry, matches }) => (matches === "nothing" ? entry : [])));
  const isSplit = (line: string) =>
    /[,;\t]/.test(bare(line)) && (unknown.has(oneLine(bare(line), BOUNDS.nameCharacters)) || /@.*@/.test(line));
  return matchList(op, lines.flatMap((line) => (isSplit(line) ? line.split(/[,;\t]/) : line)).map(bare));
}

/** Keeps a pasted list under an id, which a filter names as `list:ID`. */
export const saveList = operation(
  { name: "query.save-list", needs: "account.search", kind: "write" },
  async (op, { text }: { text: string }) => {
    const matched = await matchLines(op, text);
    if (!matched.ok) return matched;
    const { ids, misses } = matched.value;
    if (ids.length + misses.length === 0) return refuse("list.empty", "Paste names, ids or emails, one on each line.");
    const [listId, accountIds] = [newId(), [...new Set(ids)]];
    await op.db.insert(accountLists).values({ id: listId, accountIds, misses: op.keys.encrypt(misses), at: op.now() });
    op.record({ type: "account.list-saved", listId, accounts: accountIds.length });
    return ok({ listId });
  },
);

export async function loadList(op: Op, id: string): Promise<Result<Matched>> {
  const [list] = await op.db.select().from(accountLists).where(eq(accountLists.id, id));
  if (!list) return refuse("list.not-found", "There is no such list. Paste it again.");
  const now = await op.db
    .select({ id: sql<string>`coalesce(${accounts.mergedInto}, ${accounts.id})` })
    .from(accounts)
    .where(isAnyOf(accounts.id, list.accountIds));
  return ok({ ids: now.map((row) => row.id), misses: op.keys.decrypt(list.misses) as Miss[] });
}
