import type { Attribute, Staff } from "@/lib/domain/attributes";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { Op } from "@/lib/kernel/operation/operation";
import type { Restated } from "@/lib/records/billing/apply-statements";
import type { Mapping } from "@/lib/sync/stripe/prices";
import type { Fault } from "../fault";
import type { ImportOptions } from "../options";
import type { WordReader } from "../values/words";

export interface FieldSpec {
  label: string;
  /** Folded, the likeliest first. */
  headings: string[];
  required?: true;
  isDate?: true;
  /** Its heading is made from the workspace's key for Stripe's metadata. */
  inMetadata?: true;
  /** A column whose folded heading matches is never left unread unless the user says so. */
  resembles?: RegExp;
}

/** What a file is read against. */
export interface Setting {
  catalog: Catalog;
  timeZone: string;
  now: Date;
  /** By the id of a Stripe price, where an admin has chosen one. */
  prices: Record<string, Mapping>;
  attributes: Attribute[];
  staff: Staff[];
  options: ImportOptions;
}

/** One row, by field. Each reader is given a cell's tidy text, and is not called for a cell that says nothing. */
export interface Cells<Field extends string> {
  /** The file has a column for it. */
  has(field: Field): boolean;
  text<T>(field: Field, read: (text: string) => T): T | undefined;
  /** The same, for a cell in which "n/a" and its like say nothing. */
  value<T>(field: Field, read: (text: string) => T): T | undefined;
  date(field: Field, edge: "start" | "end", timeZone?: string): string | undefined;
  words: WordReader;
  /** Says something of the row, in a sentence that ", in row 3" can follow. */
  note(what: string): undefined;
  /** The same, of a row that gives nothing. It is left out, whatever else is wrong with it. */
  passOver(what: string): undefined;
  /** Has the row refused for what a field holds or lacks. */
  refuse(field: Field, message: string): undefined;
}

export type Outcome = "created" | "updated" | "unchanged";

/** A file's rows about one thing, in the file's order. */
export type Group<Content> = [Content & { row: number }, ...(Content & { row: number })[]];

export interface Merging {
  op: Op;
  count(outcome: Outcome): void;
  refuse(fault: Fault): void;
  note(row: number, what: string): void;
  /** Takes the accounts whose terms or add-ons have changed, for the preview. */
  restated(accounts: Restated): Promise<void>;
}

export interface ImportKind<Field extends string = string, Content = unknown> {
  fields: Record<Field, FieldSpec>;
  /** Rows with one key are merged together. */
  read(cells: Cells<Field>, setting: Setting): { key: string; content: Content } | undefined;

  /** Rows with different keys never write the same thing, so their batches can overlap. */
  independent?: true;
  /** A row as it was understood, by heading, for the preview. */
  describe(content: Content, setting: Setting): Record<string, string>;
  /** Called for batch after batch, inside the one transaction. */
  merge(groups: Group<Content>[], merging: Merging): Promise<void>;
}

export const headings = (list: string): string[] => list.trim().split(/\s*,\s*/);
