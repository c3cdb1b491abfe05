import type { Proposed } from "@/lib/domain/input/gap";
import type { Input } from "../input/form-input";

/** What it takes to word a feature's value. */
export interface Noun {
  /** As it stands in a sentence. */
  name: string;
  unit?: string;
}

/** What a grant holds: how much it adds, or the value that it puts in place. A flag's has neither. */
export interface Granted<V> {
  quantity?: number | null;
  value?: V | null;
}

/** What a grant is asked to give. `total` is what the account should have in all. */
export interface AskedGrant {
  quantity?: number;
  total?: number;
  value?: string;
}

/** All that the product knows of one kind of feature. `V` is what an account can have of it. */
export interface FeatureKind<V> {
  /** A sentence for the catalog's editor. */
  about: string;
  /** The fields of a feature that mean something for it, beyond those that every feature has. */
  fields: readonly ("unit" | "perSeat" | "resets" | "countsSeats")[];
  /** Set for an amount, which can be used up: at once, as a level, or bit by bit in a period. */
  use?: "level" | "period";
  /** Set if one source decides, and the others count for nothing. */
  replaces?: true;
  isValue(value: unknown): value is V;

  /** Whether a plan or an add-on may give this. `written` says so in words. */
  isAllowance(value: unknown): boolean;
  written: string;
  /** The editor's cell, and what its text means. Undefined is nothing, and what makes no sense is passed on for the schema to name. */
  control: "check" | "text";
  fromCell(cell: string): unknown;
  toCell(value: V): string;

  /** What the covering plans, and the add-ons and grants on top of them, come to. */
  combine(plans: V[], extras: V[]): V;
  /** A number by which two values compare, the better one higher. `offered` has the catalog's values, the lowest plan's first. */
  worth(value: V, offered: V[]): number;

  /** What a grant is to hold. It is null if the account has that already. */
  toGrant(asked: AskedGrant, has: V, offered: V[], noun: Noun): Proposed<Granted<V> | null>;
  /** What such a grant gives. */
  granted(grant: Granted<V>): V | undefined;
  /** What its form asks for. */
  grantInputs: Input[];

  /** With the feature's name, in a sentence: "35 seats". */
  phrase(value: V, noun: Noun): string;
  /** On its own, in a table: "Included". */
  label(value: V, unit?: string): string;
}
