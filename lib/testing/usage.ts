import { type CatalogFile, fileOf } from "@/lib/domain/catalog/catalog";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import type { ResolvedEntitlement } from "@/lib/domain/entitlements/resolved";
import { applyCatalog, viewCatalog } from "@/lib/records/catalog/apply-catalog";
import { apiClient, newKey } from "./api";
import { entitlementsOf } from "./imports";
import { must, type World } from "./world";

type Call = ReturnType<typeof apiClient>;

/** An event for the demo's build minutes, with an id of its own unless one is given. */
export function usageEvent(subject: string, value?: number, more: object = {}): Record<string, unknown> {
  const event = { specversion: "1.0", source: "builds", id: crypto.randomUUID(), type: "build-minutes", subject };
  return { ...event, ...(value !== undefined && { data: { value } }), ...more };
}

export interface Reporter {
  api: Call;
  send(events: unknown): ReturnType<Call>;
  report(account: string, used: unknown, feature?: string): ReturnType<Call>;
  read(account: string, feature?: string, at?: string): Promise<ResolvedEntitlement | undefined>;
}

/** A company's product, which reports use and reads it back. */
export async function reporterFor(world: World): Promise<Reporter> {
  const api = apiClient(world, await newKey(world));
  return {
    api,
    send: (events) => api("/events", events, { method: "POST" }),
    report: (account, used, feature = "build-minutes") => api(`/accounts/${account}/usage/${feature}`, { used }),
    read: async (account, feature = "build-minutes", at) =>
      (await entitlementsOf(world, account, at)).entitlements.find((one) => one.feature === feature),
  };
}

/** Applies the catalog in force, with what `edit` does to it. */
export async function editCatalog(
  world: World,
  edit: (catalog: CatalogFile) => unknown,
  keep?: string[],
): ReturnType<typeof applyCatalog> {
  const { version, wording } = must(await viewCatalog(world.operator));
  const catalog = structuredClone(fileOf(wording.catalog));
  edit(catalog);
  return applyCatalog(world.operator, { catalog: catalogSchema.parse(catalog), basedOn: version, keep });
}
