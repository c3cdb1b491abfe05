import { writeFileSync } from "node:fs";
import { OFREPProvider } from "@openfeature/ofrep-provider";
import { OpenFeature } from "@openfeature/server-sdk";
import { Webhook } from "standardwebhooks";
import { startReceiver } from "./servers/receiver";
import { startStripe } from "./servers/stripe/server";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { cli } from "./support/product";

const file = (text) => ({ name: "customers.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
const shownOnce = (page, pattern) => page.locator("code").filter({ hasText: pattern }).innerText();

test("from an empty workspace to a grant that the company's product honours", async ({ start, visit }) => {
  test.slow();
  const receiver = await startReceiver();
  const product = await start({ WEBHOOK_ALLOW_PRIVATE: "true" }, { demo: false });
  const ada = await visit(product);
  const { page } = ada;

  await test.step("the printed link creates the first admin, once", async () => {
    await expect.poll(product.printed).toContain("/setup?token=");
    const [link] = product.printed().match(/http\S+setup\S+/);
    await page.goto("/");
    await expect(page.getByText("has no users yet")).toBeVisible();
    await expect(page.getByRole("button", { name: "Alex" })).toHaveCount(0);
    await page.goto(link);
    await page.getByLabel("Name").fill("Ada");
    await page.getByLabel("Email").fill("ada@company.example");
    await page.getByLabel("Password").fill("short");
    await ada.button("Create admin").click();
    await expect(page.getByText("Choose a password of at least 12")).toBeVisible();
    await page.getByLabel("Password").fill("correct horse battery");
    await ada.button("Create admin").click();
    await expect(page.getByText("4 steps to go")).toBeVisible();
    await expectAccessible(page);
    await page.goto(link);
    await expect(page.getByText("used up or has expired")).toBeVisible();
  });

  await test.step("a catalog is typed in", async () => {
    await page.goto("/admin/catalog");
    for (const [noun, name] of [
      ["feature", "Offline maps"],
      ["plan", "Walker"],
      ["plan", "Explorer"],
    ]) {
      await ada.button(`Add ${noun}`).click();
      await page.getByLabel(`Name of the new ${noun}`).fill(name);
    }
    await page.getByLabel("Offline maps of Explorer").check();
    await ada.button("Review changes").click();
    await expect(page.getByText("Plan Explorer is new.")).toBeVisible();
    await expectAccessible(page);
    await ada.button("Apply").click();
    await expect(page.getByText("Version 1 is in force.")).toBeVisible();
  });

  await test.step("a file is mapped, previewed and imported", async () => {
    await page.goto("/admin/import");
    await page
      .getByLabel("File")
      .setInputFiles(file("Kunde;Name;Plan;Paid until\nk-1;Kiln & <Söhne>;Basis;03/04/2071\n"));
    await page.getByLabel("Account id").selectOption("Kunde");
    await expect(page.getByText("Row 2, column “Plan”: The catalog has no plan “Basis”")).toBeVisible();
    await page.getByLabel("“Basis” is").selectOption("Walker");
    await page.getByLabel("Dates").selectOption("Day first");
    await expect(page.getByRole("row", { name: /Kiln & <Söhne>.*Walker.*3 Apr/ })).toBeVisible();
    await expectAccessible(page);
    await ada.button("Import").click();
    await expect(page.getByText("Imported: 1 new account")).toBeVisible();
  });

  await page.goto("/admin/keys");
  await page.getByLabel("Name").fill("Our app");
  await ada.button("Create key").click();
  const headers = [["Authorization", `Bearer ${await shownOnce(page, /^ea_/)}`]];
  await OpenFeature.setProviderAndWait(new OFREPProvider({ baseUrl: product.url, headers }));
  const check = () => OpenFeature.getClient().getBooleanDetails("offline-maps", false, { targetingKey: "k-1" });
  expect(await check()).toMatchObject({ value: false, reason: "TARGETING_MATCH" });

  await page.goto("/admin/webhooks");
  await page.getByLabel("Address").fill(receiver.url);
  await ada.button("Add endpoint").click();
  const webhook = new Webhook(await shownOnce(page, /^whsec_/));
  const sent = () =>
    receiver.received.map(({ body, headers }) => webhook.verify(body, headers).data.entitlements[0].value);

  await test.step("a grant reaches the product, and so does its end", async () => {
    await page.goto("/admin");
    await ada.button("Make me a representative").click();
    await expect(page.getByText("All that is needed is done")).toBeVisible();
    await ada.askAfresh("Does Kiln have offline maps?");
    await expect(ada.panel("Access")).toContainText(/No.*Explorer/);
    await ada.ask("Give them offline maps for a week");
    await ada.confirm("A hiking trip");
    await expect(ada.panel("Grant")).toContainText("Applied");
    expect((await check()).value).toBe(true);
    await expect(ada.panel("Grant")).toContainText("Delivered");

    await product.query(`with ending as (update grants set ends_at = now() + interval '2 seconds' returning ends_at)
      update announcements set due_at = (select ends_at from ending)`);
    await expect.poll(sent).toEqual([true, false]);
    await page.goto("/admin/webhooks");
    await expectAccessible(page);
    expect(await check()).toMatchObject({ value: false, reason: "TARGETING_MATCH" });
  });

  await test.step("a colleague joins by a link", async () => {
    await page.goto("/admin/users");
    await page.getByLabel("Name").fill("Noor");
    await page.getByLabel("Email").fill("noor@company.example");
    await ada.button("Invite").click();
    const noor = await visit(product);
    await noor.page.goto(await shownOnce(page, /token=/));
    await expectAccessible(noor.page);
    await noor.page.getByLabel("Password").fill("another long password");
    await noor.button("Join").click();
    await expect(noor.box).toBeVisible();
  });
  await receiver.close();
});

test("Stripe is read at the start and after an event, and the admin maps and links what is left", async ({
  start,
  visit,
  request,
}) => {
  const stripe = await startStripe(new Date());
  stripe.customer("cus_1", { name: "Initech LLC" });
  stripe.subscription("sub_1", { customer: "cus_1", products: { Team: 42 } });
  const product = await start(stripe.env);
  const [robin, alex] = [await visit(product, "Robin"), await visit(product, "Alex")];
  const { page } = robin;
  await page.goto("/admin/stripe");
  await page.getByLabel("What Team stands for").selectOption("Pro plan");
  await page.getByLabel("Quantity is seats").check();
  await expectAccessible(page);
  await robin.button("Save").click();
  await page.getByLabel("Account id for Initech LLC").fill("initech");
  await robin.button("Link").click();
  await expect(page.getByText("Customers to link")).toBeHidden();

  await alex.page.goto("/accounts");
  await alex.page.getByRole("link", { name: "Initech" }).click();
  await expect(alex.page.getByText("42 seats").first()).toBeVisible();
  const { body, signature } = stripe.subscription("sub_1", { products: { Team: 55 } });
  await request.post(`${product.url}/api/stripe`, { data: body, headers: { "stripe-signature": signature } });
  await expect(alex.page.getByText("55 seats").first()).toBeVisible();
  await stripe.close();
});

test("the command line does the same from files", async ({ database, folder }) => {
  const run = (...args) => cli(args, database);
  writeFileSync(
    `${folder}/catalog.yaml`,
    "features: [{ key: maps, name: Maps, kind: quantity }]\nplans: [{ key: walker, name: Walker, rank: 1, features: { maps: 4 } }]",
  );
  writeFileSync(`${folder}/accounts.csv`, "id,plan,end\n007,Walker,03/04/2071");
  expect((await run("catalog", "apply", `${folder}/catalog.yaml`)).out).toMatch(/Plan Walker is new.*version 1/s);
  expect(await run("import", `${folder}/accounts.csv`)).toMatchObject({
    code: 1,
    all: expect.stringContaining("--date-order"),
  });
  expect(
    JSON.parse((await run("import", `${folder}/accounts.csv`, "--date-order", "dmy", "--json")).out).counts.created,
  ).toBe(1);
  expect((await run("entitlements", "007", "--at", "2071-04-03")).out).toMatch(/maps +4 until 2071-04-04/);
  expect((await run("key", "create", "App", "--scope", "entitlements:read")).out).toMatch(/^ea_\w+\n$/);
});
