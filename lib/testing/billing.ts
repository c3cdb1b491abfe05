import { sql } from "drizzle-orm";
import { onTestFinished } from "vitest";
import { queryRows } from "@/db/database";
import { demoCatalog } from "@/db/demo/catalog";
import { catalogVersions } from "@/db/schema";
import { type SignedEvent, type StripeStandIn, startStripe } from "@/e2e/servers/stripe/server";
import { DAY, later } from "@/lib/base/time/span";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { repair } from "@/lib/host/jobs/run-jobs";
import { applyCatalog } from "@/lib/records/catalog/apply-catalog";
import { receiveStripeEvent } from "@/lib/sync/stripe/receive-event";
import { runDueJobs } from "./desk";
import { demoWorld, must, START, type World } from "./world";

/** So many days from the instant at which every world starts. */
export const day = (days: number): Date => later(START, days * DAY);

/** Adds a pack of 10 seats for Pro and Business to the demo's catalog, as if it had always been there. */
export async function withSeatPack(world: World, more: object = {}): Promise<World> {
  const pack = { key: "seat-pack", name: "Seat pack", plans: ["pro", "business"], features: { seats: 10 } };
  const catalog = catalogSchema.parse({ ...demoCatalog, addOns: [...(demoCatalog.addOns ?? []), pack], ...more });
  must(await applyCatalog(world.operator, { catalog, basedOn: 1 }));
  await world.db.update(catalogVersions).set({ effectiveAt: day(-5000) });
  return world;
}

/** Each page that is fetched from Stripe queues the next. */
async function runAllPages(world: World): Promise<void> {
  const waiting = sql`select from pgboss.job where name = 'stripe' and state = 'created'`;
  do await runDueJobs(world);
  while ((await queryRows(world.db, waiting)).length > 0);
}

/** Has the product take events, and do all that follows from them. */
export async function deliver(world: World, ...events: SignedEvent[]): Promise<void> {
  for (const { body, signature } of events)
    must(await receiveStripeEvent(world.workspace, Buffer.from(body), signature));
  await runAllPages(world);
}

/** Does what the background would, such as the day's comparison with Stripe. */
export async function sweep(world: World): Promise<void> {
  await repair(world.workspace);
  await runAllPages(world);
}

export async function worldWithStripe(
  env: Record<string, string> = {},
  mode: { livemode?: boolean } = {},
): Promise<{ world: World; stripe: StripeStandIn }> {
  const stripe = await startStripe(START, mode);
  onTestFinished(stripe.close);
  return { stripe, world: await withSeatPack(await demoWorld({ ...stripe.env, ...env })) };
}
