import { readFileSync, writeFileSync } from "node:fs";
import { readLanguage } from "@/lib/agents/built-in/learning/examples";
import { FITTED_FILE, fingerprint, fitModel } from "@/lib/agents/built-in/learning/fit";

const language = readLanguage();
const isFresh = () => JSON.parse(readFileSync(FITTED_FILE, "utf8")).fingerprint === fingerprint(language);
if (process.argv.includes("--if-stale") && isFresh()) process.exit(0);

writeFileSync(FITTED_FILE, `${JSON.stringify(fitModel(language), null, 2)}\n`);
console.log(`Fitted the built-in model to ${language.examples.length} examples. Commit its weights.`);
