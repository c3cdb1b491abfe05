import path from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { count, formatNumber } from "@/lib/base/text/phrases";
import { faultText } from "@/lib/sync/imports/fault";
import type { Impact } from "@/lib/sync/imports/impact";
import { type ImportOptions, KIND_NAMES, KINDS } from "@/lib/sync/imports/options";
import { type ImportReport, type Progress, runImport } from "@/lib/sync/imports/run-import";
import { impactLines, progressText, TURN_LABELS, tallyText } from "@/lib/sync/imports/wording";
import { type Common, demoOption, perform } from "../operator";
import { progressLine } from "../progress";

function addPair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.lastIndexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1).trim() };
}

type Flags = Omit<ImportOptions, "columns" | "values"> &
  Common & {
    column?: Record<string, string>;
    map?: Record<string, string>;
  };

export const importCommand = new Command("import")
  .description(
    "load accounts, people, receipts, usage or a vendor's export from CSV, TSV or xlsx: all of the file or none",
  )
  .argument("<FILE>")
  .option("--dry-run", "say what would change, and change nothing")
  .option("--json", "print the result as JSON")
  .addOption(new Option("--kind <kind>", "what the file holds, if its headers do not say").choices(KINDS))
  .option("--column <FIELD=HEADING>", "read a field from this column; may be repeated", addPair)
  .option(
    "--map <WORD=KEY>",
    "the plan, add-on, feature, role or status that a word in the file stands for; may be repeated",
    addPair,
  )
  .addOption(new Option("--date-order <order>", "for dates such as 03/04/2031").choices(["dmy", "mdy"]))
  .addOption(new Option("--decimal <mark>", "for numbers such as 5.000").choices(["point", "comma"]))
  .option("--encoding <name>", "for a text file that is not Unicode")
  .option("--sheet <name>", "the workbook's sheet")
  .option("--quantity-is-seats", "a plan's quantity is the seats bought")
  .addOption(demoOption())
  .action(async (file: string, { demo, json, column: columns, map: values, ...rest }: Flags) => {
    const line = progressLine();
    const onProgress = (progress: Progress) => line.show(progressText(progress));
    const job = { path: file, fileName: path.basename(file), options: { ...rest, columns, values }, onProgress };
    const report = await perform({ demo }, (actor) => runImport(actor, job), { orCreate: true }).finally(line.clear);
    if (json) console.log(JSON.stringify(report));
    if (report.status === "refused") {
      const more = report.faultsInAll - report.faults.length;
      console.error(
        [
          ...report.faults.map(faultText),
          ...(more > 0 ? [`And ${formatNumber(more)} more.`] : []),
          `Nothing was imported from ${file}.`,
        ].join("\n"),
      );
      process.exitCode = 1;
    } else if (!json)
      console.log([...report.notes, ...(report.impact ? impactText(report.impact) : []), summaryOf(report)].join("\n"));
  });

function impactText(impact: Impact): string[] {
  const { losses, gains } = impactLines(impact);
  const rows = impact.rows.map(({ turn, id, before, after }) => `  ${TURN_LABELS[turn]}: ${id}: ${before} → ${after}`);
  return rows.length > 0 ? [...losses, ...gains, ...rows] : ["No account gains or loses anything."];
}

function summaryOf(report: ImportReport): string {
  const { status, kind = "accounts", rows } = report;
  return `${report.export ?? KIND_NAMES[kind]}, ${count(rows, "row")}: ${tallyText(report)}.${status === "previewed" ? " This was a dry run, and nothing was changed." : ""}`;
}
