import { and, asc, eq, inArray } from "drizzle-orm";
import { handbookPages, handbookPassages } from "@/db/schema";
import { type Op, operation } from "@/lib/operation/operation";
import { ok } from "@/lib/operation/result";
import { generatedPages } from "./generated-pages";
import { type Citation, type RenderedPage, VISIBILITIES, type Visibility } from "./page";
import { passagesOf } from "./passages";

/** Those that the actor may open. */
export const openTo = (op: Op): Visibility[] =>
  VISIBILITIES.filter((visibility) => visibility !== "private" || op.may({ action: "workspace.manage" }));

/** The published pages as they are rendered, by slug. No column of a draft is read here, and every lane reads through here. */
export async function loadRendered(op: Op, visibilities: readonly Visibility[]): Promise<RenderedPage[]> {
  const { slug, title, visibility } = handbookPages;
  const { pageId, position, heading, text, vector } = handbookPassages;
  const rows = await op.db
    .select({ slug, title, visibility, passage: { heading, text, vector } })
    .from(handbookPages)
    .innerJoin(handbookPassages, eq(pageId, handbookPages.id))
    .where(inArray(visibility, visibilities))
    .orderBy(asc(position));

  const pages = new Map<unknown, RenderedPage>();
  for (const { passage, ...page } of rows) {
    if (!pages.has(page.slug)) pages.set(page.slug, { ...page, passages: [] } as RenderedPage);
    pages.get(page.slug)?.passages.push(passage);
  }
  const generated = (await generatedPages(op))
    .filter((page) => visibilities.includes(page.visibility))
    .map(({ body, ...page }) => ({ ...page, generated: true, passages: passagesOf(body) }));
  return [...pages.values(), ...generated].sort((a, b) => (a.slug < b.slug ? -1 : 1));
}

/** For a lane, which is why a private page is among them for a user who may not open it. */
export const readCorpus = operation(
  { name: "handbook.read-corpus", needs: "case.work", kind: "read", audit: "optional" },
  async (op, visibilities: readonly Visibility[]) => ok(await loadRendered(op, visibilities)),
);

/** Takes the quotation out of each citation whose page has since been made private, or withdrawn. */
export async function hideClosedQuotations(op: Op, citations: Citation[]): Promise<void> {
  const written = citations.filter(({ quotation, generated }) => quotation && !generated);
  if (written.length === 0) return;
  const { slug, visibility } = handbookPages;
  const open = await op.db
    .select({ slug })
    .from(handbookPages)
    .where(
      and(
        inArray(
          slug,
          written.map((one) => one.slug),
        ),
        inArray(visibility, ["public", "internal"]),
      ),
    );
  for (const citation of written.filter((one) => !open.some((page) => page.slug === one.slug)))
    Object.assign(citation, { visibility: "private", heading: undefined, quotation: undefined });
}
