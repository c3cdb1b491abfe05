import type { Command } from "commander";
import { expect, test } from "vitest";
import { COMMANDS } from "@/lib/agents/assistant/slash-commands";
import { definitionsOf } from "@/lib/agents/tools/definitions";
import { TOOLS } from "@/lib/agents/tools/registry";
import { CLI_COMMANDS } from "@/lib/cli/commands";
import { LIMITS } from "@/lib/domain/limits/limits";
import { FIELDS } from "@/lib/domain/queries/fields";
import { settingsSchema } from "@/lib/kernel/workspace/settings";

const cliCommands = await Promise.all(Object.values(CLI_COMMANDS).map((load) => load()));

const code = (text: string) => `\`${text}\``;
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)].join("\n");
}

function slashCommands(): string {
  const rows = COMMANDS.map(({ name, takes, does }) => [code(`/${name} ${takes}`.trim()), does]);
  return table(["Command", "Use it to"], rows);
}

function tools(): string {
  const rows = definitionsOf(Object.keys(TOOLS)).map(({ name, parameters: { properties, required = [] } }) => {
    const { effect, touches, needs, or = [], audiences } = TOOLS[name];
    return [
      code(name),
      Object.keys(properties)
        .map((one) => code(required.includes(one) ? one : `${one}?`))
        .join(", "),
      `${capitalised(effect)} ${touches}`,
      [needs.map(code).join(", "), ...or.map(code)].join(" or "),
      ["chat", "workers", "mcp"]
        .filter((one) => audiences[one])
        .join(", ")
        .replace("mcp", "MCP"),
    ];
  });
  return table(["Tool", "Arguments", "Does", "Permissions", "For"], rows);
}

/** A row for the command or, if it only groups others, for each of those. */
function rowsOf(command: Command, path = command.name()): string[][] {
  if (command.commands.length > 0) return command.commands.flatMap((sub) => rowsOf(sub, `${path} ${sub.name()}`));
  const operands = command.registeredArguments.map((operand) => {
    const name = operand.name() + (operand.variadic ? "…" : "");
    return operand.required ? name : `[${name}]`;
  });
  // The page says once that most commands take --demo.
  const options = command.options
    .filter(({ hidden, long }) => !hidden && long !== "--demo")
    .map(({ mandatory, flags, argChoices }) => {
      const usage = argChoices ? flags.replace(/[\w.]+(?=[>\]]$)/, argChoices.join("|")) : flags;
      return mandatory ? usage : `[${usage}]`;
    });
  return [[code([path, ...operands, ...options].join(" ")), capitalised(command.description())]];
}

function commandLine(): string {
  const rows = cliCommands.flatMap((command) => rowsOf(command));
  return table(["Command", "Use it to"], rows);
}

function settings(): string {
  const defaults = settingsSchema.parse({});
  const rows = Object.entries(settingsSchema.shape).map(([name, { description }]) => [
    code(name in defaults ? `${name}=${defaults[name]}` : name),
    description,
  ]);
  return table(["Setting and default", "Meaning"], rows);
}

function filters(): string {
  const rows = Object.entries(FIELDS).map(([name, { about, example }]) => [code(name), about, code(example)]);
  return table(["Field", "Meaning", "Example"], rows);
}

function limits(): string {
  const rows = Object.entries(LIMITS).map(([name, { label, initial, unit }]) => [
    code(`${name}=${initial}`),
    `${label} (${unit})`,
  ]);
  return table(["Limit and default", "Meaning"], rows);
}

test("every setting has a description", () => {
  expect(Object.keys(settingsSchema.shape).filter((name) => !settingsSchema.shape[name].description)).toEqual([]);
});

test("docs/reference.md lists what the code declares; `npx vitest run docs/reference -u` writes it", async () => {
  await expect(`# Reference

This page is generated from the code by \`npx vitest run docs/reference -u\`.

## Slash commands

${slashCommands()}

## Tools

Models, slash commands and buttons all call these tools, with the user's rights. The permissions are actions of the
[policies](approving.md#policies).

A length is \`days\` or \`until\`. What is extended or revoked is named by any of \`target\` (\`grant\`, \`trial\` or \`courtesy\`),
\`feature\`, \`plan\` and \`grant\`, and can be left out when only one thing is running. \`when\` is \`now\` or \`term-end\`. A
\`prepare_…\` tool only makes a card, and answers with a question when something is missing.

${tools()}

## Filters

These are the fields of [a query over accounts](many-accounts.md#asking).

${filters()}

## Limits

Admins [change these numbers](admin.md#limits-and-spending) at \`/admin/limits\`.

${limits()}

## Settings

Settings are environment variables, or lines of \`.env\` in the working folder. A wrong one stops the start and is named.

${settings()}

## Command line

Run \`entitlement-assistant COMMAND\`, or \`npm run -s cli -- COMMAND\` in a clone. \`--help\` explains each option, and
\`--demo\` chooses the demo's workspace. A failure exits non-zero.

${commandLine()}
`).toMatchFileSnapshot("reference.md");
});
