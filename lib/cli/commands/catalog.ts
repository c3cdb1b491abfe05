import { Command } from "commander";
import { count, oneLine } from "@/lib/base/text/phrases";
import { readTextFile } from "@/lib/base/text/text-file";
import { fileOf } from "@/lib/domain/catalog/catalog";
import { readCatalog, writeCatalog } from "@/lib/domain/catalog/read-catalog";
import { applyCatalog, previewCatalog, viewCatalog } from "@/lib/records/catalog/apply-catalog";
import { asOperator, type Common, demoOption, perform, required, settingsOfExisting } from "../operator";

export const catalogCommand = new Command("catalog").description(
  "work with the features, plans, add-ons and customer roles",
);

catalogCommand
  .command("apply")
  .description("show what a file changes, and make it the catalog's next version")
  .argument("<FILE>", "YAML or JSON")
  .option("--keep <plans>", "the keys, with commas, of changed plans whose customers keep what they have", (keys) =>
    keys.split(",").map((key) => key.trim()),
  )
  .option("--dry-run", "only show what it changes")
  .option("--json", "print the result as JSON")
  .addOption(demoOption())
  .action(async (file: string, { demo, dryRun, json, keep }: Common & { dryRun?: boolean; keep?: string[] }) => {
    const catalog = required(readCatalog(readTextFile(file)));
    await asOperator(settingsOfExisting({ demo }, { orCreate: true }), async (actor) => {
      const preview = required(await previewCatalog(actor, { catalog, keep }));
      const { basedOn, differences } = preview;
      if (!json)
        for (const { sentence, accounts } of differences)
          console.log(accounts === null ? sentence : `${sentence} (${count(accounts, "account")})`);
      if (!json)
        for (const { name, changes } of preview.who)
          console.log(`  ${oneLine(name, 80)}: ${changes.join("; ") || "keeps what it has"}`);
      if (!json)
        for (const { key, name, accounts, keeps } of preview.plans)
          console.log(
            keeps
              ? `${name} stays as it was for its ${count(accounts, "customer")}.`
              : `${name} changes for its ${count(accounts, "customer")} too. With --keep ${key}, it would stay as it was for them.`,
          );
      const { version } = dryRun
        ? { version: basedOn }
        : required(await applyCatalog(actor, { catalog, keep, basedOn }));
      const affected = count(preview.accounts, "account");
      if (json) console.log(JSON.stringify({ ...preview, version, applied: version > basedOn }));
      else if (differences.length === 0) console.log("That is the catalog already.");
      else
        console.log(
          dryRun
            ? `It would affect ${affected}. This was a dry run, and nothing was changed.`
            : `Applied as version ${version}. It affects ${affected}.`,
        );
    });
  });

catalogCommand
  .command("export")
  .description("print the catalog as YAML")
  .option("--json", "print it as JSON")
  .addOption(demoOption())
  .action(async (options: Common) => {
    const { catalog } = (await perform(options, viewCatalog)).wording;
    process.stdout.write(options.json ? `${JSON.stringify(fileOf(catalog), null, 2)}\n` : writeCatalog(catalog));
  });
