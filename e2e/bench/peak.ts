import { cli, type Env } from "../support/product";

const REPORT_PEAK = `process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

export interface Cost {
  seconds: number;
  peakMegabytes: number;
}

/** Runs a command that must succeed. */
export async function costOf(args: string[], env: Env): Promise<Cost> {
  const started = performance.now();
  const { code, all } = await cli(args, {
    ...env,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`,
  });
  if (code !== 0) throw new Error(all);
  return {
    seconds: Math.round((performance.now() - started) / 100) / 10,
    peakMegabytes: Math.round(Number(all.match(/^peak \D*(\d+)/m)?.[1]) / 1024),
  };
}
