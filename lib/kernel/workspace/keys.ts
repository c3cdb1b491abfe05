import { createHmac, createSecretKey, hkdfSync } from "node:crypto";
import type { Encrypted } from "@/db/schema/columns";
import { seal, unseal } from "@/lib/base/cipher";
import { type Signer, signerOf } from "@/lib/kernel/audit/tree/checkpoint";

export const KEY_NAMES = ["data", "lookup", "mac", "signing"] as const;
const MOST_HASHES_KEPT = 10_000;

export type Unwrapped = Record<(typeof KEY_NAMES)[number], Buffer>;

export interface Keys {
  encrypt<T>(value: T): Encrypted<T>;
  decrypt<T>(stored: Encrypted<T>): T;
  /** Finds a row by a value that is stored only encrypted. */
  lookupHash(
    kind:
      | "email"
      | "name-word"
      | "case-word"
      | "ticket"
      | "alias"
      | "reason"
      | "question"
      | "counter"
      | "recovery-code",
    value: string,
  ): string;
  mac(purpose: "record" | "entry" | "head" | "request", content: string | Buffer): Buffer;
  /** Of the audit log's checkpoints. */
  signer: Signer;
  /** Protects the sign-in cookie. */
  cookieSecret: string;
}

export function keysFrom(raw: Unwrapped): Keys {
  const [data, lookup, mac] = [createSecretKey(raw.data), createSecretKey(raw.lookup), createSecretKey(raw.mac)];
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
    // Every audit record passes through this twice. Where the processor has no SHA instructions, BLAKE2b takes half the time.
    mac: (purpose, content) =>
      createHmac("blake2b512", mac).update(`${purpose}\0`).update(content).digest().subarray(0, 32),
    signer: signerOf(raw.signing),
    cookieSecret: Buffer.from(hkdfSync("sha256", mac, "", "sign-in cookie", 32)).toString("base64"),
  };
}
