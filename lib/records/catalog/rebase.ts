import { eq } from "drizzle-orm";
import { catalogVersions } from "@/db/schema";
import { ok, type Result, refuse } from "@/lib/base/result";
import { mergeEdits } from "@/lib/base/text/merge-edits";
import { type Catalog, EMPTY_CATALOG, fileOf, nameOf } from "@/lib/domain/catalog/catalog";
import { differencesBetween } from "@/lib/domain/catalog/differences";
import { readCatalog } from "@/lib/domain/catalog/read-catalog";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import type { Op } from "@/lib/kernel/operation/operation";

/** What others have applied since a draft began. All of it stays, but for what the draft has changed too. */
export interface Since {
  sentences: string[];
  /** The things that both changed, for which the draft has the last word. */
  overruled: string[];
}

/** A draft's own edits, made on the catalog in force in place of the version that it began from. */
export async function rebase(
  op: Op,
  draft: Catalog,
  began: number,
): Promise<Result<{ catalog: Catalog; since?: Since }>> {
  const current = fileOf(await op.catalog());
  const row = await op.db.query.catalogVersions.findFirst({ where: eq(catalogVersions.version, began) });
  const base = row ? catalogSchema.parse(row.content) : EMPTY_CATALOG;
  const sentences = differencesBetween(base, current).map(({ sentence }) => sentence);
  if (sentences.length === 0) return ok({ catalog: draft });

  const { merged, clashes } = mergeEdits(base, draft, current);
  const checked = readCatalog(JSON.stringify(merged), { byName: true });
  if (!checked.ok)
    return refuse(
      "catalog.conflict",
      [
        "Your changes do not fit what has been applied since you began.",
        ...sentences,
        "Together they give:",
        checked.message,
      ].join("\n"),
    );
  const named = [draft, current].flatMap(({ features, plans, addOns, roles }) => [
    ...features,
    ...plans,
    ...addOns,
    ...roles,
  ]);
  const overruled = clashes.map(([list, ...path]) =>
    list === "fallbackPlan"
      ? "the plan of accounts with no term"
      : path
          .filter((key) => key !== "features")
          .map((key) => nameOf(named, key))
          .join(": "),
  );
  return ok({ catalog: checked.value, since: { sentences, overruled } });
}
