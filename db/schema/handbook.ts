import { customType, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { turns } from "./cases";
import { bytes, encrypted, id, instant } from "./columns";

const visibility = () => text({ enum: ["public", "internal", "private"] });
const lexemes = customType<{ data: string }>({ dataType: () => "tsvector" });

/** The company's own words and no customer's, so they stay plain for full-text search. */
export const handbookPages = pgTable("handbook_pages", {
  id: id(),
  /** Rises with each save, so that one admin's edit cannot silently replace another's. */
  revision: integer().notNull(),
  /** What has been saved and not published. */
  draft: jsonb().$type<{ title: string; body: string; visibility: "public" | "internal" | "private" }>(),
  /** From the title at its first publication, and then for good. */
  slug: text().unique("handbook_pages_one_per_slug"),
  // These four are null while it is not published.
  title: text(),
  body: text(),
  visibility: visibility(),
  publishedAt: instant(),
});

/** A published page as it is rendered, in the pieces that search finds. */
export const handbookPassages = pgTable(
  "handbook_passages",
  {
    pageId: uuid()
      .notNull()
      .references(() => handbookPages.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    heading: text().notNull(),
    text: text().notNull(),
    /** Its page's title, its heading and its text. */
    searched: text().notNull(),
    words: lexemes(),
    /** The encoder's, a signed byte for each dimension. Null if there was no encoder at publication. */
    vector: bytes(),
  },
  (table) => [
    primaryKey({ columns: [table.pageId, table.position] }),
    index("handbook_passages_words").using("gin", table.words),
  ],
);

/** What the handbook had no answer to. A question goes when its conversation does. */
export const refusedQuestions = pgTable(
  "refused_questions",
  {
    turnId: uuid()
      .primaryKey()
      .references(() => turns.id, { onDelete: "cascade" }),
    question: encrypted<string>().notNull(),
    questionHash: text().notNull(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.questionHash)],
);
