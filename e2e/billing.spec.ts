import { request } from "node:http";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

const file = (text) => ({ name: "export.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

const CATALOG = `features:
  - { key: seats, name: Seats, kind: quantity, countsSeats: true }
  - { key: sso, name: Single sign-on, kind: flag }
plans:
  - { key: pro, name: Pro, rank: 1, features: { seats: 25 } }
  - { key: business, name: Business, rank: 2, features: { seats: 100, sso: true } }
addOns:
  - { key: seat-pack, name: Seat pack, plans: [pro], features: { seats: 10 } }`;

const SUBSCRIPTIONS = `id,Customer ID,Customer Name,Product,Quantity,Status,Current Period End (UTC),account_id (metadata)
sub_1,cus_1,Kiln Ltd,Pro,1,active,2071-01-01 09:00,kiln
sub_1,cus_1,Kiln Ltd,Seat pack,3,active,2071-01-01 09:00,kiln`;

test("from an empty workspace and a vendor's export to an answer with its sources, and a grant", async ({
  start,
  visit,
}) => {
  const product = await start({}, { demo: false });
  const ada = await visit(product);
  const { page } = ada;
  await expect.poll(product.printed).toContain("/setup?token=");
  await page.goto(product.printed().match(/http\S+setup\S+/)[0]);
  await page.getByLabel("Name").fill("Ada");
  await page.getByLabel("Email").fill("ada@company.example");
  await page.getByLabel("Password").fill("correct horse battery");
  await ada.button("Create admin").click();
  await ada.button("Make me a representative").click();
  await expect(page.getByText("3 steps to go")).toBeVisible();

  await page.goto("/admin/catalog");
  await ada.button("Edit as YAML").click();
  await page.getByRole("textbox").fill(CATALOG);
  await ada.button("Review changes").click();
  await ada.button("Apply").click();
  await expect(page.getByText("Version 1 is in force.")).toBeVisible();

  await page.goto("/admin/import");
  for (const text of [SUBSCRIPTIONS, "id,name,plan,add-ons\nloom,Loom Works,Business,Seat pack"]) {
    await page.getByLabel("File").setInputFiles(file(text));
    await ada.button("Import").click();
    await expect(page.getByText("Imported: 1 new account")).toBeVisible();
  }

  await test.step("a column that looks like a status is settled, and the preview shows the loss", async () => {
    await page.getByLabel("File").setInputFiles(file("id,CS Status\nloom,Churned"));
    await expect(page.getByText("The column “CS Status” looks like “Status”.")).toBeVisible();
    await page.getByLabel("Status").selectOption("CS Status");
    await expect(page.getByText("1 account loses something at once")).toBeVisible();
    await expect(
      page.getByRole("row", { name: /Loom Works.*Loses.*Business plan, 110 seats.*Canceled/ }),
    ).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("what looks wrong leads from the admin's page to the account", async () => {
    await page.goto("/admin");
    await expectAccessible(page);
    await page
      .getByRole("row", { name: /no plan that allows it/ })
      .getByRole("link", { name: "Loom Works" })
      .click();
    await expect(page.getByRole("status").filter({ hasText: "has the Seat pack add-on" })).toBeVisible();
  });

  await expect(await ada.askAfresh("How many seats does Kiln have, and why?")).toContainText(
    "55 seats: 25 from the Pro plan and 30 from the Seat pack add-on × 3",
  );
  await ada.ask("Give them 5 more seats for a week");
  await ada.confirm("Onboarding a new team");
  await expect(ada.panel("Grant")).toContainText(/Applied.*55.*60/s);
});

test("a request that offers to upgrade to HTTP/2, as Java's client makes it, is answered", async ({ demo }) => {
  const product = await demo();
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
  const status = () =>
    new Promise((resolve, reject) =>
      request(`${product.url}/api/health`, { headers }, (response) => resolve(response.resume().statusCode))
        .on("error", reject)
        .end(),
    );
  expect([await status(), await status()]).toEqual([200, 200]);
});
