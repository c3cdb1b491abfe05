import { connectEmbedded, connectionTo, startEmbedded } from "@/db/drivers/embedded";
import "./remember-keys";
import { eq } from "drizzle-orm";
import { onTestFinished } from "vitest";
import type { Connection } from "@/db/database";
import { demoCompany } from "@/db/demo/company";
import { connectPostgres } from "@/db/drivers/postgres";
import { users } from "@/db/schema";
import { log } from "@/lib/base/process/log";
import { must } from "@/lib/base/result";
import { makeWorld, START, type World } from "@/lib/host/workspace/world";
import { openEncoder } from "@/lib/kernel/models/encoder/encoder";
import { llmFor } from "@/lib/kernel/models/llm";
import { loadPolicy } from "@/lib/kernel/policy/load-policy";
import { readSettings } from "@/lib/kernel/workspace/settings";
import { embeddedCopies } from "./embedded-copies";
import { createScratchDatabase, TEST_DATABASE_URL } from "./postgres";

export { must, START, type World };

export const TEST_SECRET = "a secret for the tests alone";

const baseEnv = { MODEL_DIR: process.env.MODEL_DIR, XDG_CACHE_HOME: process.env.XDG_CACHE_HOME };
const defaults = readSettings(baseEnv);
export const sharedEncoder = { ...openEncoder(defaults), close: async () => {} };
const defaultPolicy = loadPolicy(defaults);
log.level = process.env.TEST_LOG ? "info" : "silent";

async function withDemo(connection: Connection): Promise<void> {
  const world = await makeWorld(connection, {
    settings: defaults,
    secret: TEST_SECRET,
    policy: defaultPolicy,
    company: demoCompany,
  });
  await world.close();
}

/** Loads the demo once, and returns a way to connect to a fresh copy of it. */
async function makeTemplate(): Promise<() => Promise<Connection>> {
  if (!TEST_DATABASE_URL) {
    const template = await startEmbedded();
    await withDemo(connectionTo(template, async () => {}));
    return embeddedCopies(template);
  }
  const template = await createScratchDatabase();
  await withDemo(connectPostgres(template.url, () => {}));
  return async () => {
    const copy = await createScratchDatabase(template.name);
    const connected = connectPostgres(copy.url, () => {});
    return { ...connected, close: () => connected.close().then(copy.drop) };
  };
}

let template: ReturnType<typeof makeTemplate> | undefined;

/** The demo workspace in a database of its own. The caller closes it. */
export async function openWorld(env: Record<string, string> = {}, fetch?: typeof globalThis.fetch): Promise<World> {
  template ??= makeTemplate();
  return worldOn(await (await template)(), env, fetch);
}

/** A database with no tables, of the kind that the tests run on. Closing it drops it. */
export async function emptyDatabase(): Promise<Connection> {
  if (!TEST_DATABASE_URL) return connectEmbedded();
  const { url, drop } = await createScratchDatabase();
  const connected = connectPostgres(url, () => {});
  return { ...connected, close: () => connected.close().then(drop) };
}

export async function worldOn(
  connection: Connection,
  env: Record<string, string> = {},
  fetch?: typeof globalThis.fetch,
): Promise<World> {
  const settings = readSettings({ ...baseEnv, ...env });
  const policy = env.POLICY_DIR ? loadPolicy(settings) : defaultPolicy;
  const world = await makeWorld(connection, { settings, secret: TEST_SECRET, policy });
  const { models } = world.workspace;
  if (!env.MODEL_DIR) models.encoder = sharedEncoder;
  if (fetch) models.llm = await llmFor(settings, fetch);
  return world;
}

/** A world for one test, closed when the test ends. */
export async function demoWorld(...options: Parameters<typeof openWorld>): Promise<World> {
  const world = await openWorld(...options);
  onTestFinished(world.close);
  return world;
}

export async function updateUser(
  world: World,
  name: string,
  values: Partial<typeof users.$inferInsert>,
): Promise<void> {
  await world.db
    .update(users)
    .set(values)
    .where(eq(users.email, `${name}@example.com`));
}
