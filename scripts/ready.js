// Installs and compiles the command line, and with --build builds the app, where any is out of date.
// It runs before any dependency exists, so it uses none.
// Its output goes to standard error, which leaves standard output to the command that follows.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { dropPackageLinks } from "./drop-package-links.js";
import { findChromium } from "./find-chromium.js";

const SOURCES = [
  "app",
  "components",
  "lib",
  "db",
  "public",
  "next.config.ts",
  "proxy.ts",
  "postcss.config.js",
  "package-lock.json",
];

/** Set for what this script runs, so that its own `npm ci` does not come back here through `prepare`. */
const WITHIN = "ENTITLEMENT_ASSISTANT_READYING";

const flags = process.argv.slice(2);
if (flags.includes("--from-npm") && (process.env[WITHIN] || process.env.VERCEL)) process.exit(0);

process.chdir(path.join(import.meta.dirname, ".."));

/**
 * @param {string} what
 * @param {string} command
 */
function run(what, command) {
  console.error(`${what}…`);
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", [WITHIN]: "1" };
  if (spawnSync(command, { shell: true, stdio: ["ignore", 2, 2], env }).status === 0) return;
  console.error(`${what} failed. The cause is above.`);
  process.exit(1);
}

/** @param {string} file */
function modifiedAt(file) {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesUnder(entry) {
  if (!existsSync(entry) || /\.test\.tsx?$/.test(entry)) return [];
  return statSync(entry).isDirectory()
    ? readdirSync(entry)
        .sort()
        .flatMap((name) => filesUnder(path.join(entry, name)))
    : [entry];
}

function sourceHash() {
  const hash = createHash("sha256");
  for (const file of SOURCES.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/**
 * @param {string} folder
 * @param {() => unknown} make
 */
async function keepFresh(folder, make) {
  const stamp = path.join(folder, "source-hash");
  if (!flags.includes("--rebuild") && existsSync(stamp) && readFileSync(stamp, "utf8") === sourceHash()) return;
  await make();
  // Making it may have refitted the weights, which are among the sources.
  writeFileSync(stamp, sourceHash());
}

/** Packages of hundreds of small modules, which took half of a command's time to find one by one. */
const SLOW_TO_LOAD = ["drizzle-orm", "zod", "chrono-node"];

/** Loading the sources one by one would add seconds to every command. */
async function compileCommandLine() {
  run("Checking the built-in model's weights", "npm run -s fit -- --if-stale");
  const { build } = await import("esbuild");
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  rmSync("dist", { recursive: true, force: true });
  await build({
    entryPoints: ["lib/cli/main.ts", "lib/cli/import-process.ts"],
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    external: Object.keys(dependencies).filter((name) => !SLOW_TO_LOAD.includes(name)),
  });
  // `serve` names each request's route from this list, since the package holds no sources.
  const appFiles = filesUnder("app").map((file) => file.replaceAll(path.sep, "/"));
  writeFileSync(path.join("dist", "app-files.json"), JSON.stringify(appFiles));
}

function buildApp() {
  run("Building", "npx next build");
  dropPackageLinks();
}

// npm writes the lock file a moment after its own copy of it. From a git address with --global, it installs nothing here.
const isInstalled = flags.includes("--from-npm")
  ? existsSync(path.join("node_modules", "esbuild"))
  : modifiedAt(path.join("node_modules", ".package-lock.json")) >= modifiedAt("package-lock.json") - 5000;
if (!isInstalled)
  run("Installing", "npm ci --include=dev --global=false --location=project --prefix=. --loglevel=error");
await keepFresh("dist", compileCommandLine);
if (flags.includes("--build") || flags.includes("--rebuild")) await keepFresh(".next", buildApp);
if (flags.includes("--browser") && !findChromium()) {
  const onDebianAsRoot =
    process.getuid?.() === 0 &&
    existsSync("/etc/debian_version") &&
    !/ubuntu/i.test(readFileSync("/etc/os-release", "utf8"));
  run(
    "Installing Chromium",
    onDebianAsRoot
      ? "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell"
      : "npx playwright install chromium",
  );
}
