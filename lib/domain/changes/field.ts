import { z } from "zod";
import { choice, featureArgument, flag, number, personArgument, text } from "@/lib/domain/input/arguments";
import type { Slot } from "../input/slot";

export type CatalogList = "features" | "plans" | "addOns" | "roles";

/** One part of a request. Any may be missing from what a user says, so a kind asks for what it lacks. */
export interface Field<Value = unknown> {
  /** As it is stored, and as a form sends it. */
  value: z.ZodType<Value>;
  /** As a tool takes it. A field with none is filled in by its kind. */
  argument?: z.ZodType;
  /** The argument's name, where it is not the field's. */
  argumentName?: string;
  /** How the argument becomes the value: by a look-up in the catalog or among the references, or as people's words. */
  read?: CatalogList | "grant" | "change" | "person" | "account" | "words";
  /** Whether a model may see it. Free text and rows' ids are never shown. */
  shown: boolean;
  /** What the built-in model fills its argument with. A choice or a flag has none, since its examples set it. */
  slots?: Slot[];
}

export type Fields = Record<string, Field>;

export type ValuesOf<F extends Fields> = { [Name in keyof F]?: z.infer<F[Name]["value"]> };

const given = <Value>(value: z.ZodType<Value>, argument: z.ZodType, slots?: Slot[]): Field<Value> => ({
  value,
  slots,
  argument: argument.optional(),
  shown: true,
});

export const numberField = (description: string, slots: Slot[] = ["number"]): Field<number> =>
  given(z.number(), number(description), slots);

export const flagField = (description: string): Field<boolean> => given(z.boolean(), flag(description));

/** As YYYY-MM-DD. */
export const dayField = (description: string, slots: Slot[] = ["day"]): Field<string> =>
  given(z.string(), text(description), slots);

export function choiceField<const Word extends string>(
  words: readonly [Word, ...Word[]],
  description: string,
): Field<Word> {
  return given(z.enum(words), choice(words, description));
}

const SLOT_OF: Record<CatalogList, Slot> = { features: "feature", plans: "plan", addOns: "add-on", roles: "role" };

/** The key of something in the catalog, which a tool takes by any of its names. */
export function catalogField(list: CatalogList, description: string, slot = SLOT_OF[list]): Field<string> {
  return { ...given(z.string(), text(description), [slot]), read: list };
}

/** A feature, which the tool cannot do without. */
export const featureField: Field<string> = {
  value: z.string(),
  argument: featureArgument,
  read: "features",
  slots: ["feature"],
  shown: true,
};

export function textField(description: string, slots?: Slot[]): Field<string> {
  return { ...given(z.string(), text(description), slots), read: "words", shown: false };
}

/** A field that the kind works out, and stores with the request. */
export const derivedField = <Value>(value: z.ZodType<Value>): Field<Value> => ({ value, shown: true });

/** The member whom a change is about, as its `personId`. A tool that has it needs no account. */
export const personField: Field<string> = {
  value: z.string(),
  argument: personArgument,
  argumentName: "person",
  read: "person",
  slots: ["person"],
  shown: false,
};

/** A second account, as its `otherId`. */
export function otherField(argumentName: string, description: string): Field<string> {
  return {
    value: z.string(),
    argument: text(description).optional(),
    argumentName,
    read: "account",
    slots: ["account/other"],
    shown: false,
  };
}
