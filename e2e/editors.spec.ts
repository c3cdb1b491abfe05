import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

test("edits outlast a reload and another page, and undo nothing that a second admin has saved", async ({
  demo,
  visit,
}) => {
  const product = await demo();
  const [first, second] = [await visit(product, "Robin"), await visit(product, "Robin")];
  const both = (path) => Promise.all([first, second].map(({ page }) => page.goto(path, { waitUntil: "networkidle" })));
  const { page } = second;

  await test.step("the catalog", async () => {
    await both("/admin/catalog");
    await page.getByLabel("Seats of Pro").fill("30");
    await page.getByRole("link", { name: "Import" }).click();
    await first.page.getByLabel("Seats of Business").fill("120");
    await first.button("Review changes").click();
    await first.page.getByLabel("Follow the change").check();
    await first.button("Apply").click();
    await expect(first.page.getByText("Version 2 is in force.")).toBeVisible();

    await page.goto("/admin/catalog");
    await expect(page.getByLabel("Seats of Pro")).toHaveValue("30");
    await second.button("Review changes").click();
    await expect(page.getByRole("region", { name: "Review" })).toContainText(
      /Since you began.*from 100 to 120.*from 25 to 30/,
    );
    await expectAccessible(page);
    await expect(second.button("Apply")).toBeDisabled();
    await page.getByLabel("Keep what they have").check();
    await second.button("Apply").click();
    await expect(page.getByRole("region", { name: "Earlier versions of plans" })).toContainText(
      /2 accounts.*from 25 to 30/,
    );
    await expect(page.getByText("Version 3 is in force.")).toBeVisible();
    await expect(page.getByLabel("Seats of Business")).toHaveValue("120");
  });

  await test.step("the credit policy", async () => {
    await both("/admin/credits");
    await page.getByLabel("At most, USD").fill("2000");
    await page.reload();
    await expect(page.getByLabel("At most, USD")).toHaveValue("2000");
    await first.page.getByLabel("Days to claim").fill("45");
    await first.button("Save").click();
    await expect(first.page.getByText("Version 2, in force")).toBeVisible();
    await second.button("Save").click();
    await expect(page.getByLabel("Days to claim")).toHaveValue("45");
    await second.button("Save").click();
    await expect(page.getByText("Version 3, in force")).toBeVisible();
    await expect(page.getByLabel("At most, USD")).toHaveValue("2,000.00");
  });

  await test.step("a worker, less its key", async () => {
    await page.goto("/workers/new?role=renewals", { waitUntil: "networkidle" });
    await page.getByLabel("Instructions").fill("Be brief.");
    await page.getByLabel("Runs on").selectOption("llm");
    await page.getByLabel("API key").fill("sk-typed");
    await page.reload();
    await expect(page.getByLabel("Instructions")).toHaveValue("Be brief.");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("sk-typed");
    await second.button("Discard changes").click();
    await expect(page.getByLabel("Instructions")).not.toHaveValue("Be brief.");
  });
});

test("a sheet is pasted into the catalog, and a fault shows at its cell", async ({ demo, visit }) => {
  const robin = await visit(await demo(), "Robin");
  const { page } = robin;
  const paste = (label, text) =>
    page.getByLabel(label, { exact: true }).evaluate((input, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  await page.goto("/admin/catalog", { waitUntil: "networkidle" });

  await paste(
    "Paste a table",
    "Feature\tFree\tEnterprise\r\nProjects\t1\tUnlimited\r\nWhite label\t—\t✓\r\nSupport\tForum\tPhone\r\n",
  );
  await expect(page.getByLabel("Kind of Projects")).toHaveValue("quantity");
  await expect(page.getByLabel("Kind of Support")).toHaveValue("setting");
  await expect(page.getByLabel("White label of Enterprise")).toBeChecked();
  await paste("Projects of Pro", "1,000\tlots");
  await page.getByLabel("Find a feature").fill("builds");
  await expect(page.getByLabel("Seats of Pro", { exact: true })).toHaveCount(0);

  await robin.button("Review changes").click();
  const faulty = page.getByLabel("Projects of Business");
  await expect(faulty).toBeFocused();
  await expect(page.getByRole("cell").filter({ has: faulty })).toContainText("Must be a number above 0 or unlimited.");
  await faulty.fill("2,500");
  await robin.button("Review changes").click();
  await expect(page.getByText("Plan Pro: Projects goes from not included to 1,000.")).toBeVisible();
});
