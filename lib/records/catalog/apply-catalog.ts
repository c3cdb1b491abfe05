import { desc, sql } from "drizzle-orm";
import { catalogVersions } from "@/db/schema";
import { ok, type Refusal, type Result, refuse } from "@/lib/base/result";
import { count, oneLine } from "@/lib/base/text/phrases";
import type { CatalogFile } from "@/lib/domain/catalog/catalog";
import { byKey, type Catalog, fileOf, nameOf } from "@/lib/domain/catalog/catalog";
import { differencesBetween } from "@/lib/domain/catalog/differences";
import { changedPlans, nextCatalog, withKept } from "@/lib/domain/catalog/plan-versions";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import type { Account } from "@/lib/records/accounts/load-account";
import { takeTurn } from "@/lib/records/customers/locks";
import { markChanged } from "@/lib/records/webhooks/announce";
import { type Affected, affectedBy } from "./affected";
import { accountsIn, idsOf } from "./holders";
import { keepPlan, keptVersions, onPresentVersion } from "./kept-plans";
import { rebase, type Since } from "./rebase";

export interface CatalogPreview extends Affected {
  /** The version that it was compared with. 0 is none. */
  basedOn: number;
  since?: Since;
  /** The changed plans that have customers, who follow or keep what they have. */
  plans: { key: string; name: string; accounts: number; keeps: boolean }[];
}

interface Proposed {
  catalog: CatalogFile;
  /** The keys of the changed plans whose present customers keep what they have. Those of the others follow. */
  keep?: string[];
  /** The version that a draft began from. With none, the catalog replaces whatever is in force. */
  began?: number;
}

const MOVED = refuse("catalog.moved", "Someone has applied another version meanwhile. Review your changes again.");

export const viewCatalog = operation(
  { name: "catalog.view", needs: "workspace.manage", kind: "read", audit: "optional" },
  async (op) => ok({ ...(await latestVersion(op)), wording: await op.wording(), kept: await keptVersions(op) }),
);

export const previewCatalog = operation(
  { name: "catalog.preview", needs: "workspace.manage", kind: "read", audit: "optional" },
  async (op, proposed: Proposed): Promise<Result<CatalogPreview>> => {
    const previewed = await preview(op, proposed);
    return previewed.ok ? ok(previewed.value.preview) : previewed;
  },
);

/** Adds a version, which holds from now on. It is refused if another has been applied since `basedOn` was previewed. */
export const applyCatalog = operation(
  { name: "catalog.apply", needs: "workspace.manage", kind: "write", audit: "optional" },
  async (op, { basedOn, ...proposed }: Proposed & { basedOn: number }) => {
    // Counting can take a while, so the turn is taken afterwards, and what must hold is checked again.
    const previewed = await preview(op, proposed);
    if (!previewed.ok) return previewed;
    const { catalog, preview: shown } = previewed.value;
    const blocked = (await takeTurn(op)) ?? (await stillInUse(op, await op.catalog(), catalog));
    if (blocked) return blocked;
    if (shown.basedOn !== basedOn || (await latestVersion(op)).version !== basedOn) return MOVED;
    if (shown.differences.length === 0) return ok({ version: basedOn });

    const kept = shown.plans.filter(({ keeps }) => keeps).map(({ key }) => key);
    for (const plan of kept) await keepPlan(op, plan, basedOn);
    const version = await addVersion(op, catalog, shown.accounts, kept);
    await markChanged(op, "all");
    return ok({ version });
  },
);

/** The caller has taken its turn. `accounts` is how many it bears on. */
export async function addVersion(op: Op, catalog: Catalog, accounts: number, kept: string[] = []): Promise<number> {
  const version = (await latestVersion(op)).version + 1;
  const { planVersions } = catalog;
  await op.db
    .insert(catalogVersions)
    .values({ version, effectiveAt: op.now(), content: fileOf(catalog), planVersions });
  op.record({ type: "catalog.applied", version, accounts, ...(kept.length > 0 && { kept }) });
  return version;
}

async function latestVersion(op: Op): Promise<{ version: number; effectiveAt?: Date }> {
  const columns = { version: true, effectiveAt: true } as const;
  return (
    (await op.db.query.catalogVersions.findFirst({ columns, orderBy: desc(catalogVersions.version) })) ?? { version: 0 }
  );
}

async function preview(
  op: Op,
  { catalog: draft, began, keep = [] }: Proposed,
): Promise<Result<{ catalog: Catalog; preview: CatalogPreview }>> {
  const { version: basedOn } = await latestVersion(op);
  const current = await op.catalog({ afresh: true });
  const rebased = await rebase(op, draft, began ?? basedOn);
  if (!rebased.ok) return rebased;
  const { catalog: file, since } = rebased.value;
  const inUse = await stillInUse(op, current, file);
  if (inUse) return inUse;
  const unknown = keep.find((key) => !byKey(current.plans, key));
  if (unknown)
    return refuse("plan.unknown", `There is no plan “${oneLine(unknown, 60)}” whose customers could keep it.`);

  const plans: CatalogPreview["plans"] = [];
  for (const { key } of changedPlans(current, file)) {
    const { length: accounts } = await onPresentVersion(op, key);
    if (accounts > 0) plans.push({ key, name: nameOf(file.plans, key), accounts, keeps: keep.includes(key) });
  }
  const kept = plans.filter(({ keeps }) => keeps).map(({ key }) => key);
  const catalog = nextCatalog(current, file, kept, basedOn, op.now());
  const keeping = (account: Account) => withKept(account, kept, basedOn, op.now());
  const affected = await affectedBy(op, differencesBetween(current, catalog), current, catalog, keeping);
  return ok({ catalog, preview: { basedOn, ...affected, since, plans } });
}

/** A plan stays for as long as any term names it, since an account's last plan says who may read it. */
async function stillInUse(op: Op, before: Catalog, after: Catalog): Promise<Refusal | undefined> {
  const gone = <T extends { key: string }>(was: T[], is: T[]) => was.filter(({ key }) => !byKey(is, key));
  const uses = [
    ...gone(before.plans, after.plans).map(({ key, name }) => ({
      ids: sql`select account_id from terms where plan = ${key} union all select account_id from schedules where plan = ${key}`,
      says: (accounts: string) =>
        `The plan ${name} cannot be removed, because of ${accounts} on it now or before. Retire it instead.`,
    })),
    ...gone(before.addOns, after.addOns).map(({ key, name }) => ({
      ids: idsOf(op, { of: "add-on", key }),
      says: (accounts: string) =>
        `The add-on ${name} cannot be removed, because of ${accounts} with it. Retire it instead.`,
    })),
    ...gone(before.features, after.features).map(({ key, name, countsSeats }) => ({
      ids: sql`select account_id from usage_tallies where feature = ${key} and not ${countsSeats}::boolean`,
      says: (accounts: string) =>
        `The feature ${name} cannot be removed, because its use is on record for ${accounts}. Retire it instead.`,
    })),
    ...gone(before.roles, after.roles).map(({ key, name }) => ({
      ids: idsOf(op, { of: "role", key }),
      says: (accounts: string) => `The role ${name} cannot be removed, because of members in ${accounts}.`,
    })),
  ];
  for (const { ids, says } of uses) {
    const accounts = (await accountsIn(op, ids)).length;
    if (accounts > 0) return refuse("catalog.in-use", says(count(accounts, "account")));
  }
  return undefined;
}
