import { writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { callAction, cookieFor } from "./http";
import { cli, type Env, type Product } from "./product";

/** Accounts on Pro with the ids c1, c2 and so on, through the importer, so that the audit log vouches for them. */
export async function importAccounts(count: number, folder: string, env: Env): Promise<void> {
  const file = path.join(folder, "accounts.csv");
  const rows = Array.from({ length: count }, (_, index) => `c${index + 1},Customer ${index + 1},Pro,active`);
  writeFileSync(file, ["Account ID,Name,Plan,Status", ...rows].join("\n"));
  const { code, all } = await cli(["import", file], env);
  if (code !== 0) throw new Error(all);
}

/** A week of single sign-on for those accounts, prepared and confirmed by Alex, and approved by Sam. */
export async function approvedBulkGrant(product: Product): Promise<void> {
  const [alex, sam] = [await cookieFor(product, "alex"), await cookieFor(product, "sam")];
  async function act(name: string, input: object, user = alex): Promise<void> {
    const answer = await callAction(product, name, [input], user);
    if (answer !== "redirect" && !answer.startsWith('{"ok":true')) throw new Error(`${name}: ${answer}`);
  }
  await act("prepareBulkAction", {
    where: "name:customer",
    request: { kind: "grant", feature: "sso", days: 7 },
    reason: "",
  });
  const read = async () =>
    (await product.query(`select id as "bulkId", version from bulk_changes where state = 'prepared'`))[0];
  while (!(await read())) await sleep(200);
  const prepared = await read();
  await act("confirmBulkAction", { ...prepared, reference: "INC-7", reason: "The outage" });
  await act("decideBulkAction", { ...prepared }, sam);
}
