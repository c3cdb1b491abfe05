import { Command } from "commander";
import { verifyChain } from "@/lib/audit/verify-chain";
import { count } from "@/lib/text/phrases";
import { demoOption, perform } from "../operator";

export const auditCommand = new Command("audit").description("work with the audit chain");

auditCommand
  .command("verify")
  .description("check every entry of the chain, and name the first bad one")
  .addOption(demoOption())
  .option("--json", "print the result as JSON")
  .action(async (options: { demo?: boolean; json?: boolean }) => {
    const result = await perform(options, verifyChain);
    if (options.json) console.log(JSON.stringify(result));
    else if (result.fault) console.log(`The audit chain does not verify. ${result.fault.message}`);
    else
      console.log(
        `The audit chain is intact: ${count(result.entries, "entry", "entries")}${result.head ? `, with the head ${result.head}` : ""}.`,
      );
    if (!result.intact) process.exitCode = 1;
  });
