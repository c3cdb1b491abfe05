import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { type MailServer, startMailServer } from "../servers/mail-server";
import { type ScriptedLlm, startScriptedLlm } from "../servers/scripted-llm/server";
import { leaksIn, needlesIn } from "./leaks";
import { type Env, type Product, serve } from "./product";
import { type SharedDemos, sharedDemos } from "./shared-demos";
import { emptyStorage } from "./storage";
import { User } from "./user";

interface Fixtures {
  /** An empty folder. */
  folder: string;
  /** Settings for an empty database of this test's own. */
  database: Env;
  llm: ScriptedLlm & { env: Env };
  mail: MailServer;
  /** The demo as it is when just loaded, in a process that other tests use too. */
  demo(env?: Env): Promise<Product>;
  /** A process of this test's own on `database`: with the demo, or with `demo: false` whatever is there. */
  start(env?: Env, options?: { demo?: boolean }): Promise<Product>;
  /** A browser of their own, signed in with one click. With no name, signed out. */
  visit(product: Product, name?: string): Promise<User>;
}

/** What outlasts a test. */
interface WorkerFixtures {
  kept: { demos: SharedDemos; llm: ScriptedLlm };
}

// Whatever a test has done, its product's database and log are searched for customers' people afterwards. Whatever it
// has opened, the page must have raised no error and broken no rule of the Content-Security-Policy.
export const test = base.extend<Fixtures, WorkerFixtures>({
  kept: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const kept = { demos: sharedDemos(), llm: await startScriptedLlm(() => ({})) };
      await use(kept);
      await Promise.all([kept.demos.close(), kept.llm.close()]);
    },
    { scope: "worker" },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above
  async folder({}, use) {
    const folder = mkdtempSync(path.join(os.tmpdir(), "entitlement-e2e-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  async database({}, use) {
    const { env, drop } = await emptyStorage();
    await use(env);
    await drop();
  },

  async llm({ kept: { llm } }, use) {
    await use(
      Object.assign(llm, {
        script: () => ({}),
        requests: [],
        faults: [],
        env: { OPENAI_BASE_URL: llm.url, MODEL: "scripted" },
      }),
    );
    expect(llm.faults).toEqual([]);
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  async mail({}, use) {
    const mail = await startMailServer();
    await use(mail);
    await mail.close();
  },

  async demo({ kept: { demos } }, use, testInfo) {
    let product: Product | undefined;
    let needles: string[] = [];
    await use(async (env = {}) => {
      product = await demos.fresh(env);
      needles = await needlesIn(product);
      return product;
    });
    if (testInfo.status === "failed") console.log(product?.printed());
    if (product) expect(await leaksIn(product, needles)).toEqual([]);
    await demos.afterTest();
  },

  async start({ database }, use, testInfo) {
    const started: Product[] = [];
    const leaks: string[] = [];
    await use(async (env, { demo = true } = {}) => {
      const served = await serve(demo ? ["--demo"] : [], { ...database, ...env });
      let running = true;
      const product: Product = {
        ...served,
        async stop(signal) {
          // A test that kills the product has chosen the moment.
          if (running && !signal) leaks.push(...(await leaksIn(served).catch((error) => [String(error)])));
          running = false;
          await served.stop(signal);
        },
      };
      started.push(product);
      return product;
    });
    await Promise.all(started.map((product) => product.stop()));
    if (testInfo.status === "failed") console.log(started.map((product) => product.printed()).join("\n"));
    expect(leaks).toEqual([]);
  },

  async visit({ browser }, use) {
    const users: User[] = [];
    const errors: string[] = [];
    await use(async (product, name) => {
      // Animations are drawn by the processor here, and take it from the other tests.
      const context = await browser.newContext({ baseURL: product.url, reducedMotion: "reduce" });
      const user = new User(await context.newPage());
      user.page.on("pageerror", (error) => errors.push(error.message));
      user.page.on(
        "console",
        (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()),
      );
      users.push(user);
      if (name) await user.signInAs(name);
      return user;
    });
    await Promise.all(users.map(({ page }) => page.context().close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
