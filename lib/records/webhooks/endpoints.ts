import { randomBytes } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { newId } from "@/db/ids";
import { webhookEndpoints } from "@/db/schema";
import { BOUNDS } from "@/lib/base/bounds";
import { isId } from "@/lib/base/is-id";
import { isPlainlyPrivate, PRIVATE_ADDRESS } from "@/lib/base/private-address";
import { ok, refuse } from "@/lib/base/result";
import { webUrl } from "@/lib/base/text/web-url";
import { DAY, later } from "@/lib/base/time/span";
import type { Op } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import { takeTurn } from "@/lib/records/customers/locks";
import { watchAll } from "./announce";
import { deliveryLog } from "./deliveries";

const OVERLAP = DAY;
const NO_SUCH_ENDPOINT = refuse("webhook.not-found", "There is no such endpoint.");

const newSecret = () => `whsec_${randomBytes(32).toString("base64")}`;

/** Returns the signing secret, which is never shown again. */
export const addEndpoint = operation(
  { name: "webhook.add-endpoint", needs: "workspace.manage", kind: "write" },
  async (op, input: { url: string }) => {
    const url = webUrl(input.url.trim());
    if (!url || url.href.length > 2000)
      return refuse("webhook.url-invalid", "Give an address such as https://app.example.com/hooks/entitlements.");
    if (!op.actor.workspace.settings.WEBHOOK_ALLOW_PRIVATE) {
      if (isPlainlyPrivate(url)) return refuse("webhook.url-private", PRIVATE_ADDRESS);
      if (url.protocol !== "https:")
        return refuse("webhook.url-insecure", "Events hold customers' data, so the address must begin with https://.");
    }
    const busy = await takeTurn(op);
    if (busy) return busy;
    const existing = await op.db.$count(webhookEndpoints);
    if (existing >= BOUNDS.webhookEndpoints)
      return refuse("webhook.too-many", `There can be ${BOUNDS.webhookEndpoints} endpoints. Remove one first.`);

    const [id, secret] = [newId(), newSecret()];
    await op.db
      .insert(webhookEndpoints)
      .values({ id, url: op.keys.encrypt(url.href), secret: op.keys.encrypt(secret), createdAt: op.now() });
    if (existing === 0) await watchAll(op);
    op.record({ type: "webhook.endpoint-added", endpointId: id });
    return ok({ id, secret });
  },
);

/** Its deliveries go with it. */
export const removeEndpoint = operation(
  { name: "webhook.remove-endpoint", needs: "workspace.manage", kind: "write" },
  async (op, { endpointId }: { endpointId: string }) => {
    const removed = isId(endpointId)
      ? await op.db.delete(webhookEndpoints).where(eq(webhookEndpoints.id, endpointId)).returning()
      : [];
    if (removed.length === 0) return NO_SUCH_ENDPOINT;
    op.record({ type: "webhook.endpoint-removed", endpointId });
    return ok(null);
  },
);

async function updateEndpoint(
  op: Op,
  id: string,
  values: PgUpdateSetSource<typeof webhookEndpoints>,
): Promise<boolean> {
  return (
    isId(id) &&
    (await op.db.update(webhookEndpoints).set(values).where(eq(webhookEndpoints.id, id)).returning()).length > 0
  );
}

/** Returns the new secret. For a day, events are signed with the old one too. */
export const rotateEndpointSecret = operation(
  { name: "webhook.rotate-secret", needs: "workspace.manage", kind: "write" },
  async (op, { endpointId }: { endpointId: string }) => {
    const secret = newSecret();
    const previous = { previousSecret: sql`${webhookEndpoints.secret}`, previousUntil: later(op.now(), OVERLAP) };
    if (!(await updateEndpoint(op, endpointId, { secret: op.keys.encrypt(secret), ...previous })))
      return NO_SUCH_ENDPOINT;
    op.record({ type: "webhook.secret-rotated", endpointId });
    return ok(secret);
  },
);

/** For one that answered 410. What it missed can then be replayed. */
export const switchEndpointOn = operation(
  { name: "webhook.switch-on", needs: "workspace.manage", kind: "write" },
  async (op, { endpointId }: { endpointId: string }) => {
    const afresh = { goneAt: null, pausedUntil: null, failingSince: null, adminsTold: false };
    if (!(await updateEndpoint(op, endpointId, afresh))) return NO_SUCH_ENDPOINT;
    op.record({ type: "webhook.endpoint-switched-on", endpointId });
    return ok(null);
  },
);

export const viewWebhooks = operation(
  { name: "webhook.list", needs: "workspace.manage", kind: "read", audit: "optional" },
  async (op, filter: { undelivered: boolean; page: number }) => {
    const rows = await op.db.select().from(webhookEndpoints).orderBy(webhookEndpoints.createdAt);
    // A password or a token may be in the rest of the address.
    const endpoints = rows.map(({ id, url, createdAt, goneAt, failingSince, pausedUntil }) => {
      const { host, pathname } = new URL(op.keys.decrypt(url));
      return { id, createdAt, goneAt, failingSince, pausedUntil, address: host + pathname };
    });
    return ok({ endpoints, log: await deliveryLog(op, filter), wording: await op.wording() });
  },
);
