import { ok, type Refusal, type Result } from "@/lib/base/result";
import type { Actor } from "@/lib/kernel/operation/actor";
import { describeLayout, type LayoutReport } from "./describe-layout";
import { type Fault, Unreadable } from "./fault";
import { openSheets, tooLarge } from "./files/open-sheets";
import type { Impact } from "./impact";
import { findLayout, type Layout } from "./layout";
import { beginImport, type Counts, endImport, mergeImport, readSetting, stageRows } from "./merge";
import type { ImportOptions } from "./options";
import { readRows } from "./read-rows";
import { RowNotes } from "./row-notes";
import type { StagedRow } from "./staging";
import { type Word, wordReader } from "./values/words";

const MOST_FAULTS = 20;
const SAMPLE_ROWS = 5;
const STAGED_AT_ONCE = 10_000;

export interface ImportReport extends LayoutReport {
  /** Unless it is `imported`, nothing was changed. */
  status: "imported" | "previewed" | "refused";
  rows: number;
  counts?: Counts;
  /** In a dry run of a file that bears on entitlements. */
  impact?: Impact;
  words: Word[];
  /** The first rows, as they were understood. */
  sample: Record<string, string>[];
  /** The first ones. */
  faults: Fault[];
  faultsInAll: number;
}

export interface Progress {
  phase: "reading" | "merging";
  rows: number;
  of?: number;
}

export interface Import {
  path: string;
  fileName: string;
  options: ImportOptions;
  onProgress?(progress: Progress): void;
}

/** Reads a file into staging a batch at a time, and then merges all of it or none. */
export async function runImport(
  actor: Actor,
  { path, fileName, options, onProgress }: Import,
): Promise<Result<ImportReport>> {
  const prepared = await readSetting(actor);
  if (!prepared.ok) return prepared;
  const { kinds, megabytes, ...known } = prepared.value;
  const setting = { ...known, options };
  const report: ImportReport = {
    status: "refused",
    rows: 0,
    sheets: [],
    headings: [],
    columns: [],
    words: [],
    sample: [],
    notes: [],
    faults: [],
    faultsInAll: 0,
  };
  const rowNotes = new RowNotes();
  function fault(one: Fault): void {
    report.faultsInAll += 1;
    if (report.faultsInAll <= MOST_FAULTS) report.faults.push(one);
  }

  async function stage(importId: string, layout: Layout): Promise<Refusal | undefined> {
    const { kind } = layout;
    const words = wordReader(setting.catalog, options.values ?? {}, layout.vendor?.statuses ?? {});
    const findings = { fault, words, notes: rowNotes };
    let rows: StagedRow[] = [];
    // The database writes one batch while the next is read.
    let writing: Promise<Result<unknown>> = Promise.resolve(ok(null));
    async function flush(): Promise<void> {
      const before = await writing;
      if (before.ok && report.faultsInAll === 0) writing = stageRows(actor, { importId, rows });
      rows = [];
      onProgress?.({ phase: "reading", rows: report.rows });
    }

    try {
      for await (const row of readRows(layout, kinds[kind], setting, findings)) {
        if (++report.rows <= SAMPLE_ROWS) report.sample.push(kinds[kind].describe(row.content, setting));
        if (rows.push(row) === STAGED_AT_ONCE) await flush();
      }
      await flush();
    } finally {
      await writing;
    }
    report.words = words.seen();
    if (report.rows + report.faultsInAll === 0)
      fault({ message: ["The file has a header and no rows that give anything.", ...rowNotes.sentences()].join(" ") });
    const written = await writing;
    return written.ok ? undefined : written;
  }

  let importId: string | undefined;
  try {
    const sheets = await openSheets(path, options, (bytes) => {
      if (!actor.workspace.gates.passes("importMegabytes", bytes <= megabytes * 2 ** 20))
        throw new Unreadable(tooLarge(megabytes));
    });
    const layout = await findLayout(sheets, {
      kinds,
      options,
      metadataKey: actor.workspace.settings.STRIPE_ACCOUNT_KEY,
    });
    const { kind } = layout;
    const { faults, ...described } = describeLayout(layout, kinds[kind], sheets);
    Object.assign(report, described);
    for (const one of faults) fault(one);
    if (faults.length > 0) return ok(report);

    const begun = await beginImport(actor, { kind, fileName });
    if (!begun.ok) return begun;
    importId = begun.value;
    const failed = await stage(importId, layout);
    if (failed || report.faultsInAll > 0) return failed ?? ok(report);

    const { dryRun = false } = options;
    const merged = await mergeImport(actor, {
      importId,
      kind,
      dryRun,
      onFault: fault,
      onNote: rowNotes.add,
      onProgress: (rows) => onProgress?.({ phase: "merging", rows, of: report.rows }),
    });
    if (!merged.ok) return merged;
    report.notes.unshift(...rowNotes.sentences());
    report.faults.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
    return ok(
      report.faultsInAll > 0 ? report : { ...report, status: dryRun ? "previewed" : "imported", ...merged.value },
    );
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    fault({ ...error.more, message: error.message });
    return ok(report);
  } finally {
    if (importId) await endImport(actor, importId);
  }
}
