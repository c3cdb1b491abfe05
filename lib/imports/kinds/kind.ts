import type { Catalog } from "@/lib/catalog/catalog";
import type { Op } from "@/lib/operation/operation";
import type { Mapping } from "@/lib/stripe/prices";
import type { Fault } from "../fault";
import type { ImportOptions } from "../options";

export interface FieldSpec {
  label: string;
  /** Folded, the likeliest first. */
  headings: string[];
  required?: true;
  isDate?: true;
  /** It means nothing without this field. */
  goesWith?: string;
}

/** What a file is read against. */
export interface Setting {
  catalog: Catalog;
  timeZone: string;
  /** By the id of a Stripe price, where an admin has chosen one. */
  prices: Record<string, Mapping>;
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
  /** The catalog's key for a word, by the options or by name. A word that has none is a fault, and can be mapped. */
  key(word: string, among: "plans" | "addOns" | "roles" | "products"): string;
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
  /** A row is about someone who was erased, and is passed over. */
  passOver(row: number): void;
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
