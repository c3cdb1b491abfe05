import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { settingsSchema } from "@/lib/kernel/workspace/settings";
import { HOTTEST_ONLY } from "@/lib/testing/node-flags";

/** The developer's own settings must not reach the product under test. Blank also overrides a `.env` file. */
export const CLEAN = Object.fromEntries(
  Object.keys(settingsSchema.shape).flatMap((name) =>
    ["MODEL_DIR", "HF_ENDPOINT"].includes(name) ? [] : [[name, ""]],
  ),
);

export type Env = Record<string, string>;

function launch(
  args: string[],
  env: Env,
  { serves = false, optimised = false } = {},
): { child: ChildProcess; printed: { out: string; all: string } } {
  const preload = serves ? ["--import", "./e2e/support/inside.js"] : [];
  const child = spawn(
    process.execPath,
    [...(optimised ? [] : [HOTTEST_ONLY]), ...preload, "bin/entitlement-assistant.js", ...args],
    {
      stdio: ["ignore", "pipe", "pipe", serves ? "ipc" : "ignore"],
      env: { ...process.env, ...CLEAN, PORT: "0", FORCE_COLOR: undefined, ...env },
    },
  );
  const printed = { out: "", all: "" };
  child.stdout?.on("data", (chunk) => Object.assign(printed, { out: printed.out + chunk, all: printed.all + chunk }));
  child.stderr?.on("data", (chunk) => Object.assign(printed, { all: printed.all + chunk }));
  return { child, printed };
}

/** Runs the command line to its end. `out` is standard output, and `all` has standard error too. */
export async function cli(args: string[], env: Env = {}): Promise<{ code: number; out: string; all: string }> {
  const { child, printed } = launch(args, env);
  const [code] = await once(child, "close");
  return { code, ...printed };
}

export interface Product {
  url: string;
  pid: number;
  printed(): string;
  /** Runs one statement on its database. With `decrypting`, every column is an encrypted one. */
  query(statement: string, options?: { decrypting: boolean }): Promise<Record<string, unknown>[]>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Resolves when a server says that it is ready. */
export function addressOf(server: ChildProcess): Promise<string> {
  let out = "";
  return new Promise((resolve, reject) => {
    server.stdout?.on("data", (chunk) => {
      out += chunk;
      const [, address] = out.match(/is ready at (\S+)\n/) ?? [];
      if (address) resolve(address);
    });
    server.on("close", () => reject(new Error("The product did not start")));
  });
}

/** Serves the production build on a free port, as `npm start` does. */
export async function serve(args: string[], env: Env, { optimised = false } = {}): Promise<Product> {
  const { child, printed } = launch(["serve", ...args], env, { serves: true, optimised });
  const closed = once(child, "close");
  const url = await addressOf(child).catch(() => {
    throw new Error(`The product did not start:\n${printed.all}`);
  });
  return {
    url,
    pid: child.pid ?? 0,
    printed: () => printed.all,
    async query(statement, options) {
      child.send({ statement, ...options });
      const [{ rows, error }] = await once(child, "message");
      if (error) throw new Error(error);
      return rows;
    },
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await closed;
    },
  };
}
