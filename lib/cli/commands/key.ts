import { Command } from "commander";
import { createKey, listKeys, revokeKey } from "@/lib/api-keys/keys";
import { SCOPES } from "@/lib/api-keys/token";
import { count } from "@/lib/text/phrases";
import { demoOption, perform } from "../operator";

export const keyCommand = new Command("key").description("work with API keys");

keyCommand
  .command("create")
  .description("make a key and print it, this once")
  .argument("<NAME>")
  .requiredOption("--scope <scope...>", Object.keys(SCOPES).join(", "))
  .option("--json", "print its id too, as JSON")
  .addOption(demoOption())
  .action(async (name: string, options: { scope: string[]; json?: boolean; demo?: boolean }) => {
    const scopes = options.scope.flatMap((scope) => scope.split(","));
    const { id, token } = await perform(options, (actor) => createKey(actor, { name, scopes }), { orCreate: true });
    console.log(options.json ? JSON.stringify({ id, key: token }) : token);
  });

keyCommand
  .command("list")
  .description("list the keys")
  .option("--json", "print them as JSON")
  .addOption(demoOption())
  .action(async (options: { json?: boolean; demo?: boolean }) => {
    const { keys } = await perform(options, listKeys);
    if (options.json) return console.log(JSON.stringify(keys));
    for (const { id, name, scopes, requests, revokedAt } of keys)
      console.log([id, name, scopes.join(), revokedAt ? "revoked" : count(requests, "request")].join("  "));
  });

keyCommand
  .command("revoke")
  .description("end a key, from its next request")
  .argument("<KEY>", "its id or its name")
  .addOption(demoOption())
  .action(async (key: string, options: { demo?: boolean }) => {
    await perform(options, (actor) => revokeKey(actor, { key }));
    console.log("The key is revoked.");
  });
