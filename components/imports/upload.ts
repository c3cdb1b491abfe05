import { UNREACHABLE } from "@/components/ui/use-action";
import { type Result, refuse } from "@/lib/base/result";
import { pathWith } from "@/lib/base/text/local-path";
import type { ImportLine } from "@/lib/host/workspace/import-apart";
import type { ImportOptions } from "@/lib/sync/imports/options";
import type { ImportReport, Progress } from "@/lib/sync/imports/run-import";

const CUT_OFF = refuse(
  "network",
  "The connection was lost. An import goes on without it, all or nothing: reload to see whether it is listed below.",
);

/** The file goes up again for each preview, so that no instance has to keep it. It never rejects. */
export async function upload(
  file: File,
  options: ImportOptions,
  onProgress: (progress: Progress) => void,
): Promise<Result<ImportReport>> {
  const address = pathWith("/api/imports", { name: file.name, options: JSON.stringify(options) });
  const response = await fetch(address, { method: "POST", body: file }).catch(() => undefined);
  if (!response?.ok || !response.body) {
    const unsent = refuse(
      "network",
      response ? UNREACHABLE : "The file could not be sent. If it has been saved again since, choose it again.",
    );
    return { ...unsent, ...(await response?.json().catch(() => {})) };
  }

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) return CUT_OFF;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text): ImportLine => JSON.parse(text))) {
      if ("result" in line) return line.result;
      onProgress(line.progress);
    }
  }
}
