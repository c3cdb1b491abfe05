import { openEncoder } from "@/lib/assistant/built-in/encoder/encoder";
import type { Llm } from "@/lib/assistant/models/llm";
import { CASE_FILES, readCreditCases } from "@/lib/evals/credits/cases";
import { blockersOf, creditReportText, runCreditEval } from "@/lib/evals/credits/run-credit-eval";
import { allOf } from "@/lib/text/phrases";
import type { Settings } from "@/lib/workspace/settings";
import { StartupError } from "@/lib/workspace/startup-error";

/** `eval --suite credits`. */
export async function evalCredits(
  settings: Settings,
  llm: Llm | undefined,
  { only, json }: { only?: string[]; json?: boolean },
): Promise<void> {
  const all = readCreditCases();
  const named = (name: string) => all.filter(({ id }) => id === name || id.startsWith(`${name}/`));
  const unknown = only?.find((name) => named(name).length === 0);
  if (unknown) throw new StartupError(`There is no file or case “${unknown}”. The files are ${allOf(CASE_FILES)}.`);

  const encoder = openEncoder(settings);
  await encoder.download();
  const report = await runCreditEval(only ? [...new Set(only.flatMap(named))] : all, encoder, llm).finally(
    encoder.close,
  );
  console.log(json ? JSON.stringify(report) : creditReportText(report));
  const blockers = blockersOf(report);
  for (const line of blockers) console.error(line);
  if (blockers.length > 0) process.exitCode = 1;
}
