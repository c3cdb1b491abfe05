import { once } from "node:events";
import { Command } from "commander";
import { BOUNDS } from "@/lib/base/bounds";
import { count, oneLine } from "@/lib/base/text/phrases";
import type { QueryText } from "@/lib/domain/queries/query";
import { totalPhrase, unknownUseSentence } from "@/lib/domain/queries/wording";
import { projectAccounts } from "@/lib/host/jobs/run-jobs";
import { queryAccounts } from "@/lib/http/api/query";
import { accountsAsCsv } from "@/lib/records/queries/accounts-csv";
import type { Miss } from "@/lib/records/queries/match-list";
import type { Sum } from "@/lib/records/queries/totals";
import { asOperator, type Common, demoOption, required, settingsOfExisting } from "../operator";

const MOST_PRINTED = 1000;

const reportMiss = ({ entry, matches }: Miss) => console.error(`“${entry}” matches ${matches}.`);

export const accountsCommand = new Command("accounts")
  .description("list, count and add up the accounts that a filter matches")
  .argument("[FILTER]", "such as 'plan:pro and not has:sso'")
  .option("--at <when>", "a past instant, or a day as YYYY-MM-DD")
  .option("--sort <field>", "after a minus sign for the highest first")
  .option("--group <field>", "count by this, in place of the list")
  .option("--total <field>", "add this up, such as value.seats")
  .option("--csv", "print every account as CSV")
  .option("--json", "print it as the API does")
  .addOption(demoOption())
  .action((where: string | undefined, { json, csv, demo, ...rest }: Common & QueryText & { csv?: boolean }) =>
    asOperator(settingsOfExisting({ demo }), async (actor) => {
      const query = { where, ...rest };
      // No server may be running, and a query waits only for a little of the projection.
      await projectAccounts(actor.workspace);
      if (csv) {
        for await (const chunk of required(await accountsAsCsv(actor, query, reportMiss)))
          if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
        return;
      }
      const found = required(
        await queryAccounts(actor, {
          body: { ...query, limit: query.group && !json ? 0 : MOST_PRINTED, offset: 0 },
        }),
      );
      if (json) return console.log(JSON.stringify(found));
      found.unmatched.forEach(reportMiss);

      const summed = ({ accounts, total }: Sum) =>
        [count(accounts, "account"), total && totalPhrase(total)].filter(Boolean).join(", ");
      for (const { externalId, name, plan, state } of found.accounts)
        console.log(
          [externalId, name, plan ?? "no plan", state].map((cell) => oneLine(cell, BOUNDS.nameCharacters)).join("\t"),
        );
      for (const group of found.groups ?? [])
        console.log(`${oneLine(group.label, BOUNDS.nameCharacters)}\t${summed(group)}`);
      console.log(
        `${summed({ accounts: found.count, total: found.total })}.${found.nextOffset ? " --csv prints them all." : ""}`,
      );
      if (found.unknown > 0) console.log(unknownUseSentence(found.unknown));
    }),
  );
