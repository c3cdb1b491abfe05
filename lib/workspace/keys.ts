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

export interface Keys {
  encrypt<T>(value: T): Encrypted<T>;
  decrypt<T>(stored: Encrypted<T>): T;
  /** Finds a row by a value that is stored only encrypted. */
  lookupHash(kind: "email" | "name-word" | "case-word" | "ticket" | "alias" | "counter", value: string): string;
  mac(purpose: "record" | "entry" | "request", content: string | Buffer): Buffer;
  /** Protects the sign-in cookie. */
  cookieSecret: string;
}

/** Unwraps the workspace's four random keys, making them on the first start. */
export async function openKeys(db: Database, secret: string): Promise<Keys> {
  const rows = await db.transaction(async (tx) => {
    await takeLock(tx, "setup");
    const stored = await tx.select().from(wrappedKeys);
    if (stored.length > 0) return stored;
    const salt = randomBytes(SALT_BYTES);
    const wrapping = scryptSync(secret, salt, 32);
    const wrap = (name: string) => ({ name, wrapped: Buffer.concat([salt, seal(wrapping, randomBytes(32))]) });
    return tx.insert(wrappedKeys).values(KEY_NAMES.map(wrap)).returning();
  });

  // The keys are always wrapped together, so they share a salt.
  let wrapping: Buffer | undefined;
  const unwrap = (name: (typeof KEY_NAMES)[number]) => {
    const wrapped = rows.find((row) => row.name === name)?.wrapped;
    if (!wrapped) throw new StartupError(`The database has lost its ${name} key. Restore it from a backup.`);
    wrapping ??= scryptSync(secret, wrapped.subarray(0, SALT_BYTES), 32);
    try {
      return unseal(wrapping, wrapped.subarray(SALT_BYTES));
    } catch {
      throw new StartupError("APP_SECRET is not the secret that this workspace was created with. Nothing was changed.");
    }
  };
  const [data, lookup, mac] = [createSecretKey(unwrap("data")), createSecretKey(unwrap("lookup")), unwrap("mac")];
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
