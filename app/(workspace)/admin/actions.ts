"use server";

import { z } from "zod";
import { decideAlias } from "@/lib/agents/aliases/review-aliases";
import { ok, type Result } from "@/lib/base/result";
import { readDefinition } from "@/lib/domain/attributes";
import { readCatalog } from "@/lib/domain/catalog/read-catalog";
import { retryJob } from "@/lib/host/jobs/troubled-jobs";
import { createToken } from "@/lib/http/mcp/tokens";
import { act } from "@/lib/http/web/action";
import { isScope } from "@/lib/kernel/operation/key-token";
import { setWorkspaceTimeZone } from "@/lib/kernel/workspace/set-time-zone";
import { defineAttribute, removeAttribute } from "@/lib/records/accounts/attributes";
import { applyCatalog, type CatalogPreview, previewCatalog } from "@/lib/records/catalog/apply-catalog";
import { moveToPresentVersion } from "@/lib/records/catalog/kept-plans";
import { replayDeliveries } from "@/lib/records/webhooks/deliveries";
import { addEndpoint, removeEndpoint, rotateEndpointSecret, switchEndpointOn } from "@/lib/records/webhooks/endpoints";
import { createKey, revokeKey } from "@/lib/staff/api-keys/keys";
import { becomeRepresentative } from "@/lib/staff/users/roles";
import { createAccountsFor, linkCustomer, mapPrice, setStripeWrites, syncNow } from "@/lib/sync/stripe/manage";
import { mappingSchema } from "@/lib/sync/stripe/prices";
import { unlinkCustomer } from "@/lib/sync/stripe/unlink-customer";

const text = z.string();

export async function retryJobAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ jobId: text }), input, retryJob);
}

export async function becomeRepresentativeAction(): Promise<Result<unknown>> {
  return act(z.void(), undefined, becomeRepresentative);
}

export async function setWorkspaceTimeZoneAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ timeZone: text }), input, setWorkspaceTimeZone);
}

const catalogSource = z.object({
  text,
  byName: z.boolean(),
  began: z.int().optional(),
  keep: z.array(text).optional(),
});

export async function previewCatalogAction(input: unknown): Promise<Result<CatalogPreview>> {
  return act(catalogSource, input, async (actor, { text, byName, ...rest }) => {
    const catalog = readCatalog(text, { byName });
    return catalog.ok ? previewCatalog(actor, { catalog: catalog.value, ...rest }) : catalog;
  });
}

export async function applyCatalogAction(input: unknown): Promise<Result<{ version: number }>> {
  return act(catalogSource.extend({ basedOn: z.int() }), input, async (actor, { text, byName, ...versions }) => {
    const catalog = readCatalog(text, { byName });
    return catalog.ok ? applyCatalog(actor, { catalog: catalog.value, ...versions }) : catalog;
  });
}

export async function moveToPresentVersionAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ plan: text, version: z.int32() }), input, moveToPresentVersion);
}

export async function decideAliasAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ id: text, accept: z.boolean() }), input, decideAlias);
}

export async function createKeyAction(input: unknown): Promise<Result<string>> {
  const created = await act(z.looseObject({ name: text }), input, (actor, { name, ...ticked }) =>
    createKey(actor, { name, scopes: Object.keys(ticked).filter(isScope) }),
  );
  return created.ok ? ok(created.value.token) : created;
}

export async function createTokenAction(input: unknown): Promise<Result<string>> {
  const schema = z.object({ client: text, owner: text, days: text, readOnly: text.optional() });
  const created = await act(schema, input, (actor, { client, owner, days, readOnly }) => {
    const [user, worker] = ["user", "worker"].map((kind) => owner.split(`${kind}:`)[1]);
    return createToken(actor, { name: client, user, worker, days: Number(days), readOnly: readOnly !== undefined });
  });
  return created.ok ? ok(created.value.token) : created;
}

export async function revokeKeyAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ key: text }), input, revokeKey);
}

export async function addEndpointAction(input: unknown): Promise<Result<string>> {
  const added = await act(z.object({ url: text }), input, addEndpoint);
  return added.ok ? ok(added.value.secret) : added;
}

export async function removeEndpointAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ endpointId: text }), input, removeEndpoint);
}

export async function rotateEndpointAction(input: unknown): Promise<Result<string>> {
  return act(z.object({ endpointId: text }), input, rotateEndpointSecret);
}

export async function switchEndpointOnAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ endpointId: text }), input, switchEndpointOn);
}

export async function replayAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ deliveryId: text.optional() }), input, replayDeliveries);
}

export async function syncStripeAction(): Promise<Result<unknown>> {
  return act(z.void(), undefined, syncNow);
}

export async function mapPriceAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ priceId: text, mapping: mappingSchema }), input, mapPrice);
}

export async function linkCustomerAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ customerId: text, externalId: text }), input, linkCustomer);
}

export async function unlinkCustomerAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ customerId: text }), input, unlinkCustomer);
}

export async function createAccountsAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ customerId: text.optional() }), input, createAccountsFor);
}

export async function setStripeWritesAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ on: z.boolean() }), input, setStripeWrites);
}

export async function defineAttributeAction(input: unknown): Promise<Result<unknown>> {
  return act(
    z.object({ key: text.optional(), name: text, type: text, options: text.default("") }),
    input,
    async (actor, typed) => {
      const read = readDefinition(typed);
      return read.ok ? defineAttribute(actor, read.value) : read;
    },
  );
}

export async function removeAttributeAction(input: unknown): Promise<Result<unknown>> {
  return act(z.object({ key: text }), input, removeAttribute);
}
