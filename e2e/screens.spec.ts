import { FULL } from "@/lib/testing/full";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

test("find an account, look back in time, and prepare a grant from its form", async ({ demo, visit }) => {
  const alex = await visit(await demo(), "Alex");
  const { page } = alex;
  await page.getByRole("link", { name: "Accounts" }).click();
  await expect(page.getByRole("row")).toHaveCount(10);
  await expect(page.getByRole("row", { name: /Globex/ })).toContainText("None (was Pro)");
  await page.getByRole("searchbox").fill("gavin@hooli.example");
  await expect(page.getByRole("row")).toHaveCount(2);
  await page.getByRole("link", { name: "Hooli" }).click();
  await expect(page.getByText("35 seats").first()).toBeVisible();

  await page.getByLabel("Day to show").fill(new Date(Date.now() - 5 * 86_400_000).toISOString().slice(0, 10));
  await alex.button("Show that day").click();
  await expect(page.getByText("30 seats").first()).toBeVisible();
  await page.getByRole("link", { name: "Today" }).click();

  await page.getByLabel("Reason").fill("Interns");
  await alex.button("Prepare").click();
  await expect(page.getByText("Say how many more seats to give.")).toBeVisible();
  await page.getByLabel("Quantity").fill("5");
  await page.getByLabel("Days").fill("3");
  await page.getByLabel("Feature", { exact: true }).selectOption("Single sign-on");
  await alex.button("Prepare").click();
  await expect(alex.panel("Grant").getByLabel("Reason")).toHaveValue("Interns");

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await alex.button(/^Confirm /).click();
  await expect(otherTab.getByRole("region", { name: "Grant" })).toContainText(/^Applied.*Single sign-on for 3 days/);
});

test("the command palette goes to an account by keyboard alone", async ({ demo, visit }) => {
  const alex = await visit(await demo(), "Alex");
  await expect(alex.box).toBeFocused();
  await alex.page.keyboard.press("Control+k");
  await expect(alex.page.getByRole("combobox")).toBeFocused();
  await alex.page.keyboard.type("müller");
  await expect(alex.page.getByRole("option")).toHaveText([/Müller & Söhne/]);
  await expectAccessible(alex.page);
  await alex.page.keyboard.press("Enter");
  await expect(alex.page.getByRole("heading", { name: "Müller & Söhne GmbH" })).toBeVisible();
});

const LOOKS = [
  ["dark", 390],
  ["light", 1440],
];

test("no screen has a serious accessibility fault or scrolls sideways, in light, dark or on a phone", async ({
  demo,
  visit,
}) => {
  test.slow();
  const product = await demo();
  const alex = await visit(product, "Alex");
  for (const message of [
    "/account acme corp",
    "/check acme sso",
    "/check globex sso",
    "/grant initech sso 120",
    "/grant hooli 5 seats 20",
    "/people acme corp",
    "/history acme corp",
    "/plans",
    "/rights",
    "/list ending 14",
    "/downgrade soylent pro",
  ])
    await alex.ask(message);
  await alex.confirm("A long migration");
  await alex.ask("/requests");
  const casePath = alex.page.url();
  const accountPath = await alex.panel("Grant").getByRole("link").getAttribute("href");
  const sam = await visit(product, "Sam");
  await sam.page.goto("/inbox");
  const requestPath = await sam.page.getByRole("link", { name: "hours left" }).getAttribute("href");

  for (const [{ page }, paths] of [
    [
      alex,
      [
        "/",
        casePath,
        "/cases",
        "/accounts",
        accountPath,
        `${accountPath}/history`,
        "/?account=acme&email=ben@acme.example&ticket=7",
        "/profile",
        "/nowhere",
        "/sign-in",
        "/setup",
      ],
    ],
    [sam, ["/inbox", "/inbox?show=past", requestPath, "/notices", accountPath]],
    [
      await visit(product, "Robin"),
      [
        "",
        "/catalog",
        "/import",
        "/stripe",
        "/keys",
        "/webhooks",
        "/users",
        "/limits",
        "/usage",
        "/security",
        "/personal-data",
      ].map((page) => `/admin${page}`),
    ],
    [await visit(product, "Drew"), ["/audit?entry=3", "/audit/report", "/policies"]],
  ]) {
    for (const [index, path] of paths.entries()) {
      await page.goto(path);
      for (const [colorScheme, width] of FULL ? LOOKS : [LOOKS[index % 2]]) {
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        await page.setViewportSize({ width, height: 900 });
        await expectAccessible(page);
      }
    }
  }
});

test("a phrase that needed a pick becomes an alias with a click on each side", async ({ demo, visit }) => {
  const product = await demo();
  const [alex, robin] = [await visit(product, "Alex"), await visit(product, "Robin")];
  await alex.ask("does Soylent have CSV export?");
  await alex.replyAfter(() => alex.button("Audit log export").click());
  await expect(alex.button("Propose as an alias")).toBeVisible();
  await expectAccessible(alex.page);
  await alex.button("Propose as an alias").click();
  await expect(alex.page.getByText("An admin decides.")).toBeVisible();

  await robin.page.goto("/admin");
  await robin.page.getByRole("link", { name: "1 alias proposal" }).click();
  const proposals = robin.page.getByRole("region", { name: "Proposed aliases" });
  await expect(proposals.getByRole("row").last()).toHaveText(/^CSV exportAudit log export1 time/);
  await expectAccessible(robin.page);
  await robin.button("Accept").click();
  await expect(proposals).toBeHidden();
  await expect(await alex.askAfresh("does Soylent have CSV export?")).toContainText("Soylent has audit log export");
});
