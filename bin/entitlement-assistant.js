#!/usr/bin/env node
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const root = path.join(import.meta.dirname, "..");
const main = path.join(root, "dist", "main.js");
if (!existsSync(main)) {
  console.error("The command line is not built yet. Run `npm run build` first.");
  process.exit(1);
}

process.env.ENTITLEMENT_ASSISTANT_ROOT = root;
await import(pathToFileURL(main).href);
