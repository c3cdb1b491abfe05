import { sql } from "drizzle-orm";
import { unplanned } from "@/db/statement";
import { ok } from "@/lib/base/result";
import { operation } from "@/lib/kernel/operation/operation";
import { amongReadable } from "./readable";

const MOST_PHRASES = 1000;

/** A folded phrase that is an account's whole name, its first words or its external id, or a word of a person's name. */
export type WordMatch = { phrase: string } & (
  | { match: "name" | "start" | "id"; accountId: string }
  | { match: "person"; accountId: null }
);

const selectMatches = amongReadable("word-matches", (db, readable) => {
  const list = (name: string) => unplanned(name, "text[]");
  // In byte order a space sorts just before "!", so the range holds the phrase and every name that it begins.
  const matches = sql`
    select phrase, hit.match, hit.id from unnest(${list("phrases")}) phrase, lateral (
      (select id, case when folded_name = phrase collate "C" then 'name' else 'start' end as match from accounts
        where folded_name >= phrase collate "C" and folded_name < (phrase || '!') collate "C" and ${readable()}
        order by folded_name limit 3)
      union all
      (select id, 'id' from accounts where folded_external_id = phrase and ${readable()} limit 1)
    ) hit
    union all
    select word, 'person', null from unnest(${list("words")}, ${list("hashes")}) as words(word, hash)
    where exists (
      select from people where name_hashes @> array[hash] and exists (
        select from memberships where person_id = people.id and ${readable(sql`memberships.account_id`)}))`;
  return db.select({ phrase: sql`phrase`, match: sql`match`, accountId: sql`id` }).from(sql`(${matches}) matches`);
});

/**
 * Looks a message's phrases up among the accounts and people that the actor may read, in one bounded
 * query of index probes. An unreadable name is an unknown word. The look-up that follows is what gets recorded.
 */
export const lookUpWords = operation(
  { name: "account.look-up-words", needs: "account.search", kind: "read", audit: "optional" },
  async (op, input: { phrases: string[] }) => {
    const phrases = input.phrases.slice(0, MOST_PHRASES);
    const words = phrases.filter((phrase) => !phrase.includes(" "));
    const hashes = words.map((word) => op.keys.lookupHash("name-word", word));
    return ok((await selectMatches(op, { phrases, words, hashes })) as WordMatch[]);
  },
);
