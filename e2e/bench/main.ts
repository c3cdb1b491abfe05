import { Argument, program } from "commander";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { benchAudit } from "./audit";
import { benchBulk } from "./bulk";
import { benchChat } from "./chat";
import { benchCheck } from "./check";
import { benchHandbook } from "./handbook";
import { benchImport } from "./import";
import { benchPage } from "./page";
import { benchScale } from "./scale";
import { benchUsage } from "./usage";

const BENCHMARKS = {
  chat: benchChat,
  check: benchCheck,
  usage: benchUsage,
  scale: benchScale,
  bulk: benchBulk,
  page: benchPage,
  import: benchImport,
  audit: benchAudit,
  handbook: benchHandbook,
};
type Name = keyof typeof BENCHMARKS;
const NAMES = Object.keys(BENCHMARKS) as Name[];

await program
  .name("npm run bench --")
  .addArgument(new Argument("[NAME]", "all of them, if left out").choices(NAMES))
  .option("--json", "print the figures as JSON")
  .action(async (only: Name | undefined, { json }: { json?: boolean }) => {
    if (!TEST_DATABASE_URL && only !== "handbook")
      program.error("Set TEST_DATABASE_URL to a Postgres server on which databases may be created.");
    const figures: Record<string, object> = {};
    for (const name of only ? [only] : NAMES) figures[name] = await BENCHMARKS[name]();
    const printed = only ? figures[only] : figures;
    if (json) console.log(JSON.stringify(printed));
    else console.dir(printed, { depth: null });
  })
  .parseAsync();
