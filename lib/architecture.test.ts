import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { CHAT_TOOLS } from "@/lib/agents/tools";
import { FEATURE_KIND_NAMES } from "@/lib/domain/features";

type Sources = Map<string, string>;

/** Bottom first. A file imports from its own layer and from those before it. */
const LAYERS = [
  "lib/base",
  "lib/domain",
  "db",
  "lib/kernel",
  "lib/staff",
  "lib/records",
  "lib/desk",
  "lib/agents",
  "lib/sync",
  "lib/host",
  "lib/http",
  "lib/cli",
  "components",
  "app",
];

const layerOf = (file: string) => LAYERS.findIndex((layer) => file.startsWith(`${layer}/`));

/** These open the workspace, see to a database in which none is open yet, or define operations. They do no work for a user. */
const PLUMBING = [
  "lib/kernel/operation/operation.ts",
  "lib/kernel/workspace/workspace.ts",
  "lib/host/workspace/open-workspace.ts",
  "lib/host/workspace/shared-workspace.ts",
  "lib/host/workspace/world.ts",
  "lib/cli/evals/stage.ts",
  "lib/host/backup/back-up-unopened.ts",
  "lib/host/backup/restore.ts",
  "lib/host/doctor/check-database.ts",
];

const KINDS_OF_ENTRY = {
  page: (file) => /^app\/.*(page|layout)\.tsx$/.test(file),
  route: (file) => /^app\/.*route\.ts$/.test(file),
  action: (_, text) => /^\s*["']use server["']/m.test(text),
  tool: (_, text) => /= defineTool\(/.test(text),
  command: (_, text) => /new Command\(/.test(text),
  component: (file) => file.startsWith("components/"),
};

function readSources(): Sources {
  const files = ["app", "components", "lib", "db"].flatMap((layer) =>
    readdirSync(layer, { recursive: true }).map((name) => path.join(layer, name).replaceAll("\\", "/")),
  );
  return new Map(
    files
      .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|^lib\/testing\//.test(file))
      .map((file) => [file, readFileSync(file, "utf8")]),
  );
}

/** What a file imports as values, and which of its exports are operations or call nothing but operations. */
function analyse(file: string, sources: Sources) {
  const source = ts.createSourceFile(file, sources.get(file), ts.ScriptTarget.Latest, true);
  const resolve = (specifier) => {
    const base = specifier.startsWith("@/")
      ? specifier.slice(2)
      : specifier.startsWith(".")
        ? path.posix.join(path.posix.dirname(file), specifier)
        : undefined;
    return base
      ? ([".ts", ".tsx", "/index.ts"].map((ending) => base + ending).find((one) => sources.has(one)) ?? base)
      : specifier;
  };
  const imports: { from: string; name: string; typeOnly: boolean }[] = [];
  const operations = new Set<string>();
  let touchesHandle = false;

  const visit = (node: ts.Node, inOperation: boolean) => {
    if ((ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier) {
      const clause = ts.isImportDeclaration(node) ? node.importClause : node;
      const named = (clause?.namedBindings ?? clause?.exportClause)?.elements ?? [{ name: { text: "*" } }];
      for (const { name, propertyName, isTypeOnly } of named)
        imports.push({
          from: resolve(node.moduleSpecifier.text),
          name: (propertyName ?? name).text,
          typeOnly: clause?.isTypeOnly || isTypeOnly,
        });
      return;
    }
    if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
      imports.push({ from: resolve(node.arguments[0].text ?? ""), name: "*", typeOnly: false });
    const definesOperation =
      ts.isVariableDeclaration(node) && /^(operation|defineTask)$/.test(node.initializer?.expression?.getText());
    if (definesOperation) operations.add(node.name.getText());
    const property = ts.isPropertyAccessExpression(node)
      ? node.name
      : ts.isElementAccessExpression(node)
        ? node.argumentExpression
        : ts.isBindingElement(node)
          ? (node.propertyName ?? node.name)
          : undefined;
    if (property?.text === "db" && !inOperation) touchesHandle = true;
    ts.forEachChild(node, (child) => visit(child, inOperation || definesOperation));
  };
  visit(source, false);
  return { imports, operations, touchesHandle };
}

const analysed = new Map<string, ReturnType<typeof analyse>>();

function faultsIn(sources: Sources): string[] {
  for (const [file, text] of sources) if (!analysed.has(file + text)) analysed.set(file + text, analyse(file, sources));
  const modules = new Map([...sources].map(([file, text]) => [file, analysed.get(file + text)]));

  /** The chain of imports by which a file reaches the database other than through an operation. */
  function wayRound(file: string, seen = new Set<string>()): string | undefined {
    const module = modules.get(file);
    if (/^(drizzle-orm|pg$|@electric-sql|@neondatabase|db\/(?!demo\/|ids\.))/.test(file) || module?.touchesHandle)
      return file;
    if (!module || PLUMBING.includes(file) || seen.has(file)) return undefined;
    seen.add(file);
    for (const { from, name, typeOnly } of module.imports) {
      if (typeOnly || modules.get(from)?.operations.has(name)) continue;
      const rest = PLUMBING.includes(from) ? undefined : wayRound(from, seen);
      if (rest) return `${file} → ${rest}`;
    }
    return undefined;
  }

  const faults: string[] = [];
  for (const [file, text] of sources) {
    const kinds = Object.keys(KINDS_OF_ENTRY).filter((kind) => KINDS_OF_ENTRY[kind](file, text));
    const way = kinds.length > 0 && wayRound(file);
    if (way) faults.push(`gets round the operation piece: ${way}`);
    if (
      kinds.some((kind) => ["page", "route", "action"].includes(kind)) &&
      file !== "app/layout.tsx" &&
      !/@\/lib\/http\/web\/(current-actor|key-actor|action|auth)"/.test(text)
    ) {
      faults.push(`does not find out who is asking: ${file}`);
    }
    if (layerOf(file) === -1) faults.push(`is in no layer: ${file}`);
    for (const { from, typeOnly } of modules.get(file).imports) {
      const isRowType = typeOnly && from.startsWith("db/schema/") && file.startsWith("lib/domain/");
      if (from.startsWith("lib/testing/") || (layerOf(from) > layerOf(file) && layerOf(file) >= 0 && !isRowType))
        faults.push(`imports against the layers: ${file} → ${from}`);
    }
  }
  return faults;
}

const sources = readSources();

test("every entry point goes through the operation piece, and imports run one way", () => {
  expect(faultsIn(sources)).toEqual([]);
});

test.each(Object.keys(KINDS_OF_ENTRY))("it finds each %s by itself", (kind) => {
  expect([...sources].filter(([file, text]) => KINDS_OF_ENTRY[kind](file, text)).length).toBeGreaterThanOrEqual(4);
});

test("each layer of lib opens with a README", () => {
  expect(LAYERS.filter((layer) => layer.startsWith("lib/") && !existsSync(`${layer}/README.md`))).toEqual([]);
});

test("only a kind of feature's own file knows its name", () => {
  const compares = new RegExp(`kind [!=]== "(${FEATURE_KIND_NAMES.join("|")})"`);
  expect([...sources].filter(([, text]) => compares.test(text)).map(([file]) => file)).toEqual([]);
});

test("each panel is named after a tool of the chat", () => {
  const named = readdirSync("components/panels/tools").map((file) => file.replace(/\.tsx$/, "").replaceAll("-", "_"));
  expect(CHAT_TOOLS).toEqual(expect.arrayContaining(named));
});

test("only these operations run without a sign-in", () => {
  const open = [...sources.values()].flatMap((text) =>
    [...text.matchAll(/name: "([\w.-]+)",\s*needs: "nothing"/g)].map(([, name]) => name),
  );
  expect(open.sort()).toEqual([
    "audit.checkpoint",
    "audit.prove-consistency",
    "budget.settle",
    "key.identify-token",
    "limits.request-size",
    "page.unchanged",
    "turn.save",
    "user.choose-password",
    "user.count-sign-in",
    "user.create-first-admin",
    "user.sign-in",
    "user.sign-in-by-provider",
    "user.sign-in-options",
    "workspace.check-setup-link",
  ]);
});

describe("it catches", () => {
  const ACTOR = 'import { pageActor } from "@/lib/http/web/current-actor";';

  test.each([
    ["a page that queries", "app/x/page.tsx", `${ACTOR} import { accounts } from "@/db/schema";`, "gets round"],
    [
      "a route that takes the handle from its actor",
      "app/x/route.ts",
      `${ACTOR} const { db } = actor.workspace;`,
      "gets round",
    ],
    [
      "an action that uses an operation's helper",
      "app/x/do.ts",
      `"use server"; ${ACTOR} import { loadAccount } from "@/lib/records/accounts/load-account";`,
      "gets round",
    ],
    [
      "a tool that imports the database late",
      "lib/agents/tools/x.ts",
      'const x = defineTool({ run: () => import("@/db/database") });',
      "gets round",
    ],
    [
      "a command that goes through a middleman",
      "lib/cli/commands/x.ts",
      'import { settle } from "@/lib/desk/changes/settle"; new Command("x");',
      "gets round",
    ],
    ["a page that asks nobody's name", "app/x/page.tsx", "export default () => null;", "who is asking"],
    [
      "a library that imports a component",
      "lib/cli/x.ts",
      'import type { Tone } from "@/components/ui/badge";',
      "against the layers",
    ],
    [
      "an import that goes up",
      "lib/records/x.ts",
      'import type { Change } from "../desk/changes/change";',
      "against the layers",
    ],
    ["a rule that reads a table", "lib/domain/x.ts", 'import { accounts } from "@/db/schema";', "against the layers"],
    ["a stand-in in the product", "app/x.ts", 'import { demoWorld } from "@/lib/testing/world";', "against the layers"],
    ["a new folder in lib", "lib/extras/x.ts", "", "in no layer"],
  ])("%s", (_, file, text, fault) => {
    expect(faultsIn(new Map([...sources, [file, text]]))).toEqual([expect.stringContaining(fault)]);
  });
});
