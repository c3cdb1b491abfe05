import { readFileSync, writeFileSync } from "node:fs";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { cli } from "./support/product";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return file.path();
}

test("a grant is followed from the account's history to a proof that an outsider checks", async ({
  demo,
  visit,
  folder,
}) => {
  test.slow();
  const product = await demo();
  const fetched = async (name, path) => {
    writeFileSync(`${folder}/${name}`, await (await fetch(`${product.url}/api/audit/${path}`)).text());
    return `${folder}/${name}`;
  };
  const [key, older] = [await fetched("key", "verifier-key"), await fetched("older", "checkpoint")];

  const alex = await visit(product, "Alex");
  await alex.ask("/grant hooli sso 30");
  await alex.confirm("<b>Migrating</b> to Okta");
  const morgan = await visit(product, "Morgan");
  await morgan.page.goto("/inbox");
  await morgan.button(/^Approve /).click();
  await expect(alex.panel("Grant")).toContainText("Applied");
  await alex.ask("/grant hooli api-access 120");
  await alex.ask("/grant hooli 150 seats 2");

  await expect(await alex.ask("Who gave Hooli SSO?")).toContainText("Morgan approved it.");
  await expect(alex.panel("History")).toContainText(
    /Alex confirmed single sign-on for 30 days.*This makes 30.*<b>Migrating<\/b> to Okta/,
  );
  await expectAccessible(alex.page);
  await alex.page.getByRole("link", { name: "Whole history" }).click();
  await alex.page.getByRole("combobox", { name: "Feature" }).selectOption("Every feature");
  await expect(alex.page.getByText("The grant of 5 more seats ended.")).toBeVisible();
  await expect(alex.page.getByText("35 seats")).toBeVisible();
  await alex.page.getByLabel("Day to show").fill(daysAgo(5));
  await alex.button("Show that day").click();
  await expect(alex.page.getByText("30 seats")).toBeVisible();
  await expectAccessible(alex.page);
  await alex.page.getByRole("link", { name: "Policies at the time" }).click();
  await expect(alex.page.getByText("more than 14 days in all need an approver.").first()).toBeVisible();

  const { page } = await visit(product, "Drew");
  await page.getByLabel("Who").selectOption("Morgan");
  await page.getByLabel("What", { exact: true }).selectOption("Changes");
  await page.getByLabel("From").fill(daysAgo(1));
  await expect(page).toHaveURL(/who=.*what=changes.*from=/);
  await page.reload();
  await expect(page.getByRole("row")).toHaveCount(4);
  expect(
    readFileSync(await download(page, "Export CSV"), "utf8")
      .trim()
      .split("\r\n"),
  ).toHaveLength(4);

  await page.getByRole("row", { name: "gave a grant" }).getByRole("link").click();
  await expect(page.getByRole("complementary", { name: /^Entry/ })).toContainText(
    /Morgan approved Alex's request.*Hooli.*Asked byAlex.*Approved byMorgan.*Allowed.*Days30/,
  );
  await expect(page.getByRole("list", { name: "Its entries" }).getByRole("link")).toHaveCount(5);
  await expectAccessible(page);
  const [included, consistent] = await Promise.all([
    cli(["audit", "check-proof", await download(page, "Download the proof"), "--key", key], {}),
    cli(
      [
        "audit",
        "check-proof",
        await fetched("grown", `consistency?from=${readFileSync(older, "utf8").split("\n")[1]}`),
        "--key",
        key,
        "--checkpoint",
        older,
      ],
      {},
    ),
  ]);
  expect(included.out).toMatch(/^This is entry \d+ .*\n.*"type":"grant.created"/);
  expect(consistent.out).toContain("goes on from the checkpoint");
  await page.goBack();
  await expect(page.getByRole("complementary", { name: /^Entry/ })).toBeHidden();

  await page.getByRole("button", { name: "Verify the chain" }).click();
  await expect(page.getByText("The chain is intact")).toBeVisible();
  await product.query("update grants set ends_at = ends_at + interval '1 year' where feature = 'sso'");
  await page.getByRole("button", { name: "Verify the chain" }).click();
  await expect(page.getByRole("region", { name: "The chain" })).toContainText(
    /Failed its check.*\(Hooli\) differs from its record/s,
  );
  await expectAccessible(page);

  await page.getByRole("link", { name: "Report" }).click();
  await expect(page.getByRole("region", { name: "Given away" })).toContainText(/Single sign-on130.*Alex130.*Hooli130/);
  await expect(page.getByRole("row", { name: "Quantity within maximum" })).toContainText("10");
  await expectAccessible(page);
});
