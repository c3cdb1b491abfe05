import { Command, Option } from "commander";
import { StartupError } from "@/lib/base/process/startup-error";
import { runInBackground } from "@/lib/host/jobs/background";
import { loadDemo } from "@/lib/host/workspace/load-demo";
import { sharedWorkspace } from "@/lib/host/workspace/shared-workspace";
import { isLoopback, publicUrl, readSettings, type Settings } from "@/lib/kernel/workspace/settings";
import { alignDemoPassword } from "@/lib/staff/sign-in/demo-password";
import { servesOnlyLocally } from "@/lib/staff/sign-in/proxy";
import { issueSetupToken } from "@/lib/staff/users/first-admin";
import { fetchEncoder } from "../fetch-encoder";
import { listen } from "../http-server";
import { localTimeZone, operatorOf, required } from "../operator";
import { shutDown } from "../shut-down";

export const serveCommand = new Command("serve")
  .description("serve the product")
  .option("--demo", "serve the demo workspace, from a data folder of its own")
  .addOption(new Option("--dev", "compile pages on demand").hideHelp())
  .action(async ({ demo = false, dev = false }: { demo?: boolean; dev?: boolean }) => {
    const settings = readSettings(process.env, { demo });
    if (demo) requireLoopback(settings);
    // The port comes first: it is the likeliest fault, and the quickest to find.
    const server = await listen(settings);
    const workspace = await sharedWorkspace({ ...settings, PORT: server.port });
    let stopJobs = async () => {};
    const { OTEL_EXPORTER_OTLP_ENDPOINT: collector } = settings;
    const stopTraces = collector
      ? (await import("@/lib/host/workspace/export-traces")).exportTraces(collector)
      : undefined;
    let stopping: Promise<unknown> | undefined;
    function stop(): Promise<unknown> {
      stopping ??= shutDown(workspace, server, stopJobs).then(stopTraces);
      return stopping;
    }
    // A signal can come twice, once directly and once by way of npm.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop().finally(() => process.exit(0)));

    try {
      const operator = await operatorOf(workspace);
      if (demo) required(await loadDemo(operator, { timeZone: localTimeZone() }));
      const { demo: isDemo } = required(await alignDemoPassword(operator));
      if (isDemo) requireLoopback(settings);
      const setupToken = required(await issueSetupToken(operator));
      await Promise.all([fetchEncoder(workspace.models.encoder, settings), server.prepare(workspace, { dev })]);
      server.open();
      if (settings.BACKGROUND_JOBS) stopJobs = runInBackground(workspace);

      const address = publicUrl(workspace.settings);
      console.log(`\nEntitlement Assistant is ready at ${address}`);
      console.log(
        `  Model     ${workspace.models.status().llm ?? "built-in (set OPENAI_API_KEY or OPENAI_BASE_URL for an LLM)"}`,
      );
      console.log(
        `  Database  ${workspace.driver === "embedded" ? `embedded, in ${settings.DATA_DIR}` : workspace.driver}`,
      );
      const asAlex = settings.DEMO_PASSWORD ? "alex@example.com with DEMO_PASSWORD" : "Alex with one click";
      if (isDemo) console.log(`\nSign in as ${asAlex}, and ask “Does Initech have SSO?”`);
      if (setupToken)
        console.log(
          `\nCreate the first admin with this link. It works once, for 24 hours:\n${address}/setup?token=${setupToken}`,
        );
    } catch (error) {
      await stop();
      throw error;
    }
  });

function requireLoopback(settings: Settings): void {
  if (servesOnlyLocally(settings) || settings.DEMO_PASSWORD) return;
  const name = isLoopback(settings.HOST) ? "APP_URL" : "HOST";
  throw new StartupError(
    `${name} is ${settings[name]}, but the demo's password is public, so it listens on this machine only. Unset ${name}, or set DEMO_PASSWORD to one of your own.`,
  );
}
