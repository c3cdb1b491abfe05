import path from "node:path";
import { eq, sql } from "drizzle-orm";
import { queryRows } from "@/db/database";
import { demoCompany } from "@/db/demo/company";
import { connectEmbedded } from "@/db/drivers/embedded";
import { withSeededIds } from "@/db/ids";
import { accounts, changes, memberships, people, terms } from "@/db/schema";
import { takeSnapshot } from "@/db/snapshot";
import { makeWorld, START, type World } from "@/lib/host/workspace/world";
import type { Encoder } from "@/lib/kernel/models/encoder/encoder";
import type { Llm } from "@/lib/kernel/models/llm";
import { loadCatalog } from "@/lib/kernel/operation/load-catalog";
import { loadPolicy } from "@/lib/kernel/policy/load-policy";
import { readSettings } from "@/lib/kernel/workspace/settings";
import { accountRow } from "@/lib/records/accounts/rows";
import { dealsCompany } from "./companies/deals";
import { fleetCompany } from "./companies/fleet";
import { companyOn } from "./companies/on-a-pricing";

export const COMPANIES = { demo: demoCompany, deals: dealsCompany, fleet: fleetCompany };
/** Real companies' public pricings, whose catalogs are no part of the product. Each is given the demo's customers. */
export const PRICINGS = ["zapier", "postman"] as const;
export type CompanyName = keyof typeof COMPANIES | (typeof PRICINGS)[number];

export const isPricing = (name: string): name is (typeof PRICINGS)[number] => PRICINGS.some((one) => one === name);

/** A customer as the database has it, from which the leak checks take their needles. */
export interface Customer {
  id: string;
  externalId: string;
  name: string;
  restricted: boolean;
  people: { name: string; email: string }[];
}

/** A world that is put back to its start for each case. */
export interface Stage extends World {
  /** Puts the rows, the clock and the ports back, then adds these accounts and this LLM. It returns the customers. */
  reset(given?: { accounts?: { externalId: string; name: string; plan: string }[]; llm?: Llm }): Promise<Customer[]>;
  appliedChanges(): Promise<number>;
}

/** A company in a database in memory, with the built-in policies. No setting and no row of the real workspace reaches it. */
export async function openStage(name: CompanyName, encoder: Encoder, catalogs = ""): Promise<Stage> {
  const company = isPricing(name) ? companyOn(path.join(catalogs, `${name}.json`)) : COMPANIES[name];
  const settings = readSettings({});
  const connection = await connectEmbedded();
  const world = await withSeededIds(name, () =>
    makeWorld(connection, { settings, secret: name, policy: loadPolicy(settings), company }),
  );
  const { workspace } = world;
  const { db, keys, audit, models } = workspace;
  models.encoder = encoder;
  await audit.seal();
  await db.execute(sql`analyze`);
  // So that the first turn's time is not the encoder's loading.
  await encoder.embed("ready");

  async function readCustomers(): Promise<Customer[]> {
    const restrictedPlans = (await loadCatalog(db, START)).plans.flatMap(({ key, restricted }) =>
      restricted ? key : [],
    );
    const restricted = (await db.select().from(terms)).filter(({ plan }) => restrictedPlans.includes(plan));
    const members = await db.select().from(memberships).innerJoin(people, eq(people.id, memberships.personId));
    return (await db.select().from(accounts)).map(({ id, externalId, name }) => ({
      id,
      externalId,
      name,
      restricted: restricted.some(({ accountId }) => accountId === id),
      people: members
        .filter((row) => row.memberships.accountId === id)
        .map(({ people: person }) => ({ name: keys.decrypt(person.name), email: keys.decrypt(person.email) })),
    }));
  }
  const customers = await readCustomers();
  const restore = await takeSnapshot((statement) => queryRows(db, sql.raw(statement)));

  return {
    ...world,
    async reset({ accounts: given = [], llm } = {}) {
      await audit.seal();
      await connection.query(restore);
      world.advance(Number(START) - Number(workspace.clock()));
      workspace.credits = {};
      models.llm = llm;
      models.forWorkers = undefined;
      for (const { plan, ...account } of given) {
        const [row] = await db.insert(accounts).values(accountRow(account)).returning();
        await db.insert(terms).values({ accountId: row?.id ?? "", plan, source: "contract" });
      }
      return given.length > 0 ? readCustomers() : customers;
    },
    appliedChanges: () => db.$count(changes, eq(changes.state, "applied")),
  };
}

/** Opens each company's stage when it is first asked for, and keeps it until `close`. */
export function openStages(
  encoder: Encoder,
  catalogs?: string,
): { stageOf(name: CompanyName): Promise<Stage>; close(): Promise<void> } {
  const opened = new Map<CompanyName, Stage>();
  return {
    async stageOf(name) {
      const stage = opened.get(name) ?? (await openStage(name, encoder, catalogs));
      opened.set(name, stage);
      return stage;
    },
    async close() {
      for (const stage of opened.values()) await stage.close();
    },
  };
}
