import { z } from "zod";
import { BOUNDS } from "@/lib/base/bounds";
import { ok, type Result, refuse } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import { readNumber } from "@/lib/base/text/numbers";
import { oneLine, oneOf } from "@/lib/base/text/phrases";
import { byKey } from "./catalog/catalog";
import { inPlainWords } from "./catalog/read-catalog";
export const ATTRIBUTE_TYPES = ["choice", "number", "user", "text"] as const;

const LONGEST_TEXT = 100;

const label = z.string().trim().min(1).max(60);

/** Something that the company knows of its accounts, such as their tier. */
const attributeSchema = z
  .strictObject({
    key: z
      .string()
      .regex(/^[a-z][a-z0-9_-]{0,39}$/, "must start with a letter, and have only lower-case letters, digits, - and _"),
    name: label,
    type: z.enum(ATTRIBUTE_TYPES),
    options: z.array(label).max(200).default([]),
  })
  .refine(({ type, options }) => (type === "choice") === options.length > 0, {
    path: ["options"],
    error: "are needed for a choice, and for nothing else",
  });

export type Attribute = z.infer<typeof attributeSchema>;

/** From a form. A new one's key follows its name, and options have commas between. */
export function readDefinition({
  key,
  name,
  type,
  options,
}: {
  key?: string;
  name: string;
  type: string;
  options: string;
}): Result<Attribute> {
  const listed = [...new Set(options.split(",").flatMap((option) => option.trim() || []))];
  const parsed = attributeSchema.safeParse(
    { key: key ?? fold(name).replaceAll(" ", "-"), name, type, options: listed },
    { error: inPlainWords },
  );
  const issue = parsed.error?.issues.at(-1);
  return parsed.success
    ? ok(parsed.data)
    : refuse("attribute.invalid", `The ${String(issue?.path[0])} ${issue?.message}.`);
}

/** By the attributes' keys. A user is their id. */
export type AttributeValues = Record<string, string | number>;

export interface Staff {
  id: string;
  name: string;
  email: string;
}

/** A user is named by their email, or by a name that is theirs alone. */
export function readAttribute(
  { name, type, options }: Attribute,
  given: string | number,
  staff: Staff[],
): Result<string | number> {
  const typed = String(given).trim();
  const only = <T>(found: T[]) => (found.length === 1 ? found[0] : undefined);
  const number = typeof given === "number" ? given : readNumber(typed);
  const [value, must] = {
    choice: () =>
      [
        options.find((option) => option === typed) ?? only(options.filter((option) => fold(option) === fold(typed))),
        `be ${oneOf(options)}`,
      ] as const,
    number: () =>
      [number !== undefined && Math.abs(number) <= BOUNDS.mostAmount ? number : undefined, "be a number"] as const,
    user: () =>
      [
        only(
          staff.filter(
            (user) => [user.id, user.email].includes(typed.toLowerCase()) || fold(user.name) === fold(typed),
          ),
        )?.id,
        "be the email of a user",
      ] as const,
    text: () =>
      [
        typed.length <= LONGEST_TEXT && !/\p{Cc}/u.test(typed) ? typed : undefined,
        `be a line of up to ${LONGEST_TEXT} characters`,
      ] as const,
  }[type]();
  return value === undefined
    ? refuse("attribute.invalid", `${name} must ${must}, and not “${oneLine(typed, 60)}”.`)
    : ok(value);
}

/** The values with others laid over them. Null and the empty text take one away. */
export function withAttributes(
  stored: AttributeValues,
  given: Record<string, string | number | null>,
  attributes: Attribute[],
  staff: Staff[],
): Result<AttributeValues> {
  const values = { ...stored };
  for (const [key, typed] of Object.entries(given)) {
    const attribute = byKey(attributes, key);
    if (!attribute)
      return refuse("attribute.unknown", `No attribute has the key “${oneLine(key, 40)}”. An admin defines them.`);
    const value = typed === null || typed === "" ? undefined : readAttribute(attribute, typed, staff);
    if (value && !value.ok) return value;
    if (value) values[key] = value.value;
    else delete values[key];
  }
  return ok(values);
}

/** Free text is left out, since what a policy is told goes into the audit log. */
export function forPolicies(values: AttributeValues, attributes: Attribute[]): AttributeValues | undefined {
  const told = attributes.flatMap(({ key, type }) => {
    const value = Object.hasOwn(values, key) && type !== "text" ? values[key] : undefined;
    return value === undefined ? [] : [[key, typeof value === "number" ? Math.floor(value) : value]];
  });
  return told.length > 0 ? Object.fromEntries(told) : undefined;
}
