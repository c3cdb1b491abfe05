import { customType, numeric, timestamp, uuid } from "drizzle-orm/pg-core";
import { newId } from "../ids";

declare const plain: unique symbol;

/** AES-GCM ciphertext of a `T`. Only `Keys.encrypt` makes one, so plain text in such a column is a type error. */
export type Encrypted<T> = Buffer & { readonly [plain]: T };

function binaryColumn<Data extends Buffer>() {
  return customType<{ data: Data; driverData: Uint8Array }>({
    dataType: () => "bytea",
    fromDriver: (value) => Buffer.from(value) as Data,
  })();
}

export const bytes = () => binaryColumn<Buffer>();

/** The one column type for personal data and free text. */
export const encrypted = <T>() => binaryColumn<Encrypted<T>>();

/** Text in byte order, so that a range on its index is a prefix search in every locale. */
export const byteOrderedText = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

export const id = () => uuid().primaryKey().defaultRandom().$defaultFn(newId);

export const instant = () => timestamp({ withTimezone: true, precision: 3 });

/** A half-open span: the start counts, the end does not. Null is unbounded. */
export const span = () => ({ startsAt: instant(), endsAt: instant() });

/** Postgres adds these up exactly. */
export const decimal = () => numeric({ mode: "number" });

/** Any JSON value. Drizzle's own `jsonb` would read the text "24" as the number. */
export const json = <T>() =>
  customType<{ data: T; driverData: unknown }>({
    dataType: () => "jsonb",
    toDriver: (value) => JSON.stringify(value),
  })();
