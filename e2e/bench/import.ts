import { createWriteStream, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { demoCatalog } from "@/db/demo/catalog";
import { emptyStorage } from "../support/storage";
import { costOf } from "./peak";

const ACCOUNTS = 100_000;

interface Figures {
  accounts: number;
  seconds: number;
  peakMegabytes: number;
}

/** Accounts with a person each, through the command line, beside ten times as many. */
export async function benchImport(): Promise<object> {
  const [base, tenfold] = [await measure(ACCOUNTS), await measure(10 * ACCOUNTS)];
  const growth = (figure: keyof Figures) => Number((tenfold[figure] / base[figure]).toFixed(2));
  return { base, tenfold, timeGrowth: growth("seconds"), memoryGrowth: growth("peakMegabytes") };
}

async function measure(accounts: number): Promise<Figures> {
  const folder = mkdtempSync(path.join(os.tmpdir(), "entitlement-bench-"));
  const { env, drop } = await emptyStorage();
  async function write(name: string, header: string, rowOf: (id: string, index: number) => string): Promise<string> {
    function* lines() {
      yield `${header}\n`;
      // Ids in no order, as a real export has them.
      for (let index = 0; index < accounts; index++)
        yield `${rowOf(((index * 2_654_435_761) % 2 ** 32).toString(36), index)}\n`;
    }
    await pipeline(lines, createWriteStream(path.join(folder, name)));
    return path.join(folder, name);
  }

  try {
    writeFileSync(path.join(folder, "catalog.json"), JSON.stringify(demoCatalog));
    await costOf(["catalog", "apply", path.join(folder, "catalog.json")], env);
    const files = [
      await write("accounts.csv", "Account ID,Name,Domain,Plan,Status,Seats,Paid Until", (id, index) =>
        [
          id,
          `Firm ${id} Ltd`,
          `${id}.example`,
          index % 2 ? "Pro" : "Business",
          "active",
          1 + (index % 200),
          `2040-01-${10 + (index % 20)}`,
        ].join(),
      ),
      await write("people.csv", "Account ID,Email,Name,Role", (id) => `${id},owner@${id}.example,Owner Of${id},owner`),
    ];
    const started = performance.now();
    const peaks: number[] = [];
    for (const file of files) peaks.push((await costOf(["import", file], env)).peakMegabytes);
    return {
      accounts,
      seconds: Math.round((performance.now() - started) / 100) / 10,
      peakMegabytes: Math.max(...peaks),
    };
  } finally {
    rmSync(folder, { recursive: true });
    await drop();
  }
}
