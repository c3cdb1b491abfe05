import { z } from "zod";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { ValuesOf } from "./field";
import type { Form, FormFacts } from "./form";
import type { ChangeKind, Gift } from "./kind";
import { KINDS } from "./kinds";

// What follows from the registry of kinds.

type Kinds = typeof KINDS;

export type Kind = keyof Kinds;
export type ChangeAction = Kinds[Kind]["actions"][number];

type FieldName = { [K in Kind]: keyof Kinds[K]["fields"] }[Kind];

/** What a change is asked to do. Another kind's fields are absent, so any field can be read without narrowing. */
export type ChangeRequest = {
  [K in Kind]: { kind: K } & ValuesOf<Kinds[K]["fields"]> & {
      [Name in Exclude<FieldName, keyof Kinds[K]["fields"]>]?: undefined;
    };
}[Kind];

/** A request that `outlineOf` has made fit for a model to see. */
export type RequestOutline = ChangeRequest;

export const ALL_KINDS = Object.keys(KINDS) as Kind[];

/** A request is always of its own kind, which the type of a look-up by name cannot say. */
export const declarationOf = (kind: Kind): ChangeKind => KINDS[kind] as unknown as ChangeKind;

function schemaOf(kind: Kind) {
  const fields = Object.entries(declarationOf(kind).fields).map(([name, { value }]) => [name, value.optional()]);
  return z.object({ ...Object.fromEntries(fields), kind: z.literal(kind) });
}

/** It keeps the fields of the request's own kind, and no others. */
export const requestSchema = z.discriminatedUnion(
  "kind",
  ALL_KINDS.map(schemaOf) as [z.ZodObject, ...z.ZodObject[]],
) as unknown as z.ZodType<ChangeRequest>;

/** A request with some fields replaced. Those that its kind does not have are dropped. */
export const withFields = (request: ChangeRequest, fields: object): ChangeRequest =>
  requestSchema.parse({ ...request, ...fields });

export function outlineOf({ kind, ...values }: ChangeRequest): RequestOutline {
  const { fields } = declarationOf(kind);
  const shown = Object.entries(values).filter(([name]) => fields[name]?.shown);
  return { kind, ...Object.fromEntries(shown) };
}

/** What can be altered on a card, which prepares another change in its place. */
export const adjustmentSchema = z
  .object({
    days: z.number(),
    until: z.string(),
    quantity: z.number(),
    amount: z.string(),
    from: z.string(),
    when: z.enum(["now", "term-end"]),
  })
  .partial();

export type Adjustment = z.infer<typeof adjustmentSchema>;

/** Those of a request's values that a user gave, and that a card can alter. */
export function adjustableIn({ kind, ...values }: ChangeRequest): Adjustment {
  const { fields } = declarationOf(kind);
  return adjustmentSchema.parse(Object.fromEntries(Object.entries(values).filter(([name]) => fields[name]?.argument)));
}

/** Requests with one key are versions of each other. Cases store it, so a kind's `about` never changes. */
export const dedupeKeyOf = (request: ChangeRequest): string =>
  `${request.kind}:${declarationOf(request.kind).about?.(request) ?? ""}`;

export const giftOf = (request: ChangeRequest): Gift | undefined => declarationOf(request.kind).gives?.(request);

export const isAboutPerson = (kind: Kind): boolean => "personId" in KINDS[kind].fields;

export const WORKER_KINDS = ALL_KINDS.filter((kind) => KINDS[kind].forWorkers);

export type OfferedForm = Form<object> & { kind: Kind };

/** The changes that make sense for an account as it stands. */
export const formsFor = (facts: FormFacts): OfferedForm[] => offered((kind) => KINDS[kind].forms?.(facts));

export const bulkFormsFor = (wording: Wording): OfferedForm[] => offered((kind) => KINDS[kind].bulkForms?.(wording));

function offered(formsOf: (kind: Kind) => Form<object>[] | undefined): OfferedForm[] {
  return ALL_KINDS.flatMap((kind) => (formsOf(kind) ?? []).map((form) => ({ ...form, kind }))).filter(
    ({ selects = [] }) => selects.every(({ options }) => options.length > 0),
  );
}

export const BULK_KINDS = ALL_KINDS.filter((kind) => KINDS[kind].bulkForms);

/** Whether it alters what the customer pays for. */
export const sells = (request: ChangeRequest): boolean => declarationOf(request.kind).sells?.(request) ?? false;
