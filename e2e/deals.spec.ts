import { OFREPProvider } from "@openfeature/ofrep-provider";
import { OpenFeature } from "@openfeature/server-sdk";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

test("a deal is entered, questioned, approved, seen by the product and renewed, and a mistake is undone", async ({
  demo,
  visit,
}) => {
  test.slow();
  const product = await demo();
  const [blair, morgan, robin] = [
    await visit(product, "Blair"),
    await visit(product, "Morgan"),
    await visit(product, "Robin"),
  ];
  const { page } = blair;
  await robin.page.goto("/admin/keys");
  await robin.page.getByLabel("Name").first().fill("Our app");
  await robin.button("Create key").click();
  const key = await robin.page
    .locator("code")
    .filter({ hasText: /^\w+_[\w-]{20,}$/ })
    .innerText();
  await OpenFeature.setProviderAndWait(
    "deals",
    new OFREPProvider({ baseUrl: product.url, headers: [["Authorization", `Bearer ${key}`]] }),
  );
  const seats = () => OpenFeature.getClient("deals").getNumberValue("seats", -1, { targetingKey: "initech" });
  async function approve(what) {
    await morgan.page.goto("/inbox");
    await morgan.button(what).click();
    await expect(morgan.page.getByText("Approved by Morgan.")).toBeVisible();
  }

  await test.step("the form makes one card", async () => {
    await page.goto("/accounts?q=Initech");
    await page.getByRole("main").getByRole("link", { name: "Initech" }).click();
    await page.waitForLoadState("networkidle");
    await page.getByRole("radio", { name: "Contract", exact: true }).check();
    await page.getByLabel("Plan", { exact: true }).selectOption("Business");
    await page.getByLabel("Contract reference").fill("MSA-41");
    await page.getByLabel("Last day", { exact: true }).fill(`${new Date().getFullYear() + 1}-12-31`);
    await page.getByLabel("Term 1").selectOption("Seats");
    await page.getByLabel("Value of Seats").fill("1,500");
    await blair.button("Add a term").click();
    await page.getByLabel("Term 2").selectOption("Build pack add-on");
    await page.getByLabel("Value of Build pack add-on").fill("2");
    await expectAccessible(page);
    await blair.button("Prepare").click();
    await expect(blair.panel("Contract")).toContainText("Build pack add-on × 2");
    await blair.confirm("Signed today", blair.panel("Contract"));
    await expect(blair.panel("Contract")).toContainText("Awaiting approval");
  });

  await test.step("the approver asks, and then approves", async () => {
    await morgan.page.goto("/inbox", { waitUntil: "networkidle" });
    await morgan.button("Ask").click();
    await morgan.page.getByLabel("Question").fill("Is it countersigned?");
    await morgan.button("Send back").click();
    await blair.panel("Contract").getByLabel("Your answer").fill("Yes, this morning");
    await blair.confirm("Signed today", blair.panel("Contract"));
    await expect(blair.panel("Contract")).toContainText("Awaiting approval");
    expect(await seats()).toBe(3);
    await approve(/^Approve a Business contract MSA-41/);
    expect(await seats()).toBe(1500);
  });

  await test.step("it is renewed", async () => {
    await blair.ask("renew their contract");
    await blair.confirm("Early renewal", blair.panel("Renewal"));
    await expect(blair.panel("Renewal")).toContainText("Awaiting approval");
    await approve(/^Approve a renewal/);
    await expect(blair.panel("Renewal")).toContainText("Applied");
  });

  await test.step("a grant that was a mistake is undone", async () => {
    await blair.ask("/grant Initech 50 seats 7");
    await blair.confirm("Meant for another account");
    await expect.poll(seats).toBe(1550);
    await blair.panel("Grant").getByRole("button", { name: "Undo" }).click();
    await blair.confirm("Wrong account", blair.panel("Undo"));
    await expect(blair.panel("Grant")).toContainText("Undone");
    expect(await seats()).toBe(1500);
    await expectAccessible(page);
  });
});
