import {
  type CipherKey,
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  hkdfSync,
  randomBytes,
  scryptSync,
} from "node:crypto";
import { eq } from "drizzle-orm";
import { type Database, takeLock } from "@/db/database";
import { wrappedKeys } from "@/db/schema";
import type { Encrypted } from "@/db/schema/columns";
import { StartupError } from "./startup-error";

const KEY_NAMES = ["data", "lookup", "mac", "signing"] as const;
const FORMAT = 1;
const SALT_BYTES = 16;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const MOST_HASHES_KEPT = 10_000;

/** With a `previous` one, the secret is being changed. */
export interface Secrets {
  secret: string;
  previous?: string;
}

export interface Keys {
  encrypt<T>(value: T): Encrypted<T>;
  decrypt<T>(stored: Encrypted<T>): T;
  /** Finds a row by a value that is stored only encrypted. */
  lookupHash(
    kind: "email" | "name-word" | "case-word" | "ticket" | "alias" | "counter" | "recovery-code",
    value: string,
  ): string;
  mac(purpose: "record" | "entry" | "request", content: string | Buffer): Buffer;
  /** Protects the sign-in cookie. */
  cookieSecret: string;
}

type Unwrapped = Record<(typeof KEY_NAMES)[number], Buffer>;
type Wrapped = (typeof wrappedKeys.$inferSelect)[];

const WRONG_SECRET =
  "APP_SECRET is not the secret that this workspace's data is encrypted under. Set it to that one or, to change it, " +
  "put that one in APP_SECRET_PREVIOUS. Nothing was changed.";

/** The keys are always wrapped together, so they share a salt. */
function wrap(keys: Unwrapped, secret: string): Wrapped {
  const salt = randomBytes(SALT_BYTES);
  const wrapping = scryptSync(secret, salt, 32);
  return KEY_NAMES.map((name) => ({ name, wrapped: Buffer.concat([salt, seal(wrapping, keys[name])]) }));
}

/** Undefined for the wrong secret. */
function unwrap(rows: Wrapped, secret: string): Unwrapped | undefined {
  const stored = KEY_NAMES.map((name) => {
    const wrapped = rows.find((row) => row.name === name)?.wrapped;
    if (!wrapped) throw new StartupError(`The database has lost its ${name} key. Restore it from a backup.`);
    return { name, salt: wrapped.subarray(0, SALT_BYTES), sealed: wrapped.subarray(SALT_BYTES) };
  });
  const wrapping = scryptSync(secret, stored[0]?.salt ?? "", 32);
  try {
    return Object.fromEntries(stored.map(({ name, sealed }) => [name, unseal(wrapping, sealed)])) as Unwrapped;
  } catch {
    return undefined;
  }
}

/** Unwraps the workspace's four random keys, making them on the first start. */
export async function openKeys(db: Database, { secret, previous }: Secrets): Promise<Keys> {
  const rows = await db.transaction(async (tx) => {
    await takeLock(tx, "setup");
    const stored = await tx.select().from(wrappedKeys);
    if (stored.length > 0) return stored;
    const made = Object.fromEntries(KEY_NAMES.map((name) => [name, randomBytes(32)])) as Unwrapped;
    return tx.insert(wrappedKeys).values(wrap(made, secret)).returning();
  });
  const unwrapped = unwrap(rows, secret) ?? (previous && unwrap(rows, previous));
  if (unwrapped) return keysFrom(unwrapped);
  throw new StartupError(
    previous
      ? `Neither APP_SECRET nor APP_SECRET_PREVIOUS is the secret that this workspace's data is encrypted under. Nothing was changed.`
      : WRONG_SECRET,
  );
}

/** False if another instance has done it already. */
export async function rewrapKeys(tx: Database, from: string, to: string): Promise<boolean> {
  await takeLock(tx, "setup");
  const rows = await tx.select().from(wrappedKeys);
  const keys = unwrap(rows, from);
  if (!keys && !unwrap(rows, to)) throw new Error("The keys are wrapped by a third secret");
  for (const { name, wrapped } of keys ? wrap(keys, to) : [])
    await tx.update(wrappedKeys).set({ wrapped }).where(eq(wrappedKeys.name, name));
  return keys !== undefined;
}

function keysFrom({ mac, ...raw }: Unwrapped): Keys {
  const [data, lookup] = [createSecretKey(raw.data), createSecretKey(raw.lookup)];
  const hashed = new Map<string, string>();

  return {
    encrypt: <T>(value: T) => seal(data, Buffer.from(JSON.stringify(value))) as Encrypted<T>,
    decrypt: (stored) => JSON.parse(unseal(data, stored).toString()),
    lookupHash(kind, value) {
      const text = `${kind}\0${value}`;
      if (hashed.size >= MOST_HASHES_KEPT) hashed.clear();
      const hash = hashed.get(text) ?? createHmac("sha256", lookup).update(text).digest("base64url").slice(0, 24);
      // The same names come again and again.
      if (kind === "name-word") hashed.set(text, hash);
      return hash;
    },
    mac: (purpose, content) => createHmac("sha256", mac).update(`${purpose}\0`).update(content).digest(),
    cookieSecret: Buffer.from(hkdfSync("sha256", mac, "", "sign-in cookie", 32)).toString("base64"),
  };
}

/** Drawn many at a time, since each draw costs about as much as encrypting a name. */
let nonces = Buffer.of();
function nextNonce(): Buffer {
  if (nonces.length === 0) nonces = randomBytes(256 * NONCE_BYTES);
  const nonce = nonces.subarray(0, NONCE_BYTES);
  nonces = nonces.subarray(NONCE_BYTES);
  return nonce;
}

/** AES-256-GCM, laid out as format byte, nonce, ciphertext, tag. */
function seal(key: CipherKey, plain: Buffer): Buffer {
  const nonce = nextNonce();
  const cipher = createCipheriv("aes-256-gcm", key, nonce);
  return Buffer.concat([Buffer.of(FORMAT), nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

function unseal(key: CipherKey, sealed: Buffer): Buffer {
  const decipher = createDecipheriv("aes-256-gcm", key, sealed.subarray(1, 1 + NONCE_BYTES), {
    authTagLength: TAG_BYTES,
  });
  decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(sealed.subarray(1 + NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
}
