import { readFileSync } from "node:fs";
import pg from "pg";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { expectAccessible } from "./support/accessibility";
import { approvedBulkGrant, importAccounts } from "./support/bulk";
import { expect, test } from "./support/fixtures";
import { cli } from "./support/product";

test("a question about all accounts becomes a view, and then one change under one approval, which is undone", async ({
  demo,
  visit,
}) => {
  test.slow();
  const product = await demo();
  const [alex, morgan] = [await visit(product, "Alex"), await visit(product, "Morgan")];
  const { page } = alex;
  const names = page.getByRole("region", { name: "Account list" }).getByRole("row").getByRole("link");
  const summary = (user) => user.page.getByRole("region", { name: "Summary" });

  await test.step("the reply's filter is edited", async () => {
    await expect(await alex.askAfresh("which accounts are on Business?")).toContainText("2 accounts");
    await alex.panel("Accounts").getByRole("link", { name: "On Business" }).click();
    await page.getByLabel("Value").selectOption("Pro");
    await expectAccessible(page);
    await alex.button("Apply").click();
    await expect(names).toHaveText(["Hooli", "Müller & Söhne GmbH", "Wayne Enterprises"]);
    await alex.button("Paste a list").click();
    await page.getByLabel("Names, ids or emails").fill("Hooli\njuergen@mueller.example\nwayne\nInitech\nNobody Inc");
    await alex.button("Use this list").click();
    await expect(page.getByText("1 entry matches no account: Nobody Inc")).toBeVisible();
    await page.getByLabel("Total").selectOption("Total of seats");
    await expect(page.getByText("3 accounts · Seats: 85 in all")).toBeVisible();
  });

  await test.step("it is saved, shared and exported", async () => {
    await alex.button("Views").click();
    await page.getByLabel("Name", { exact: true }).fill("Hit by the outage");
    await page.getByLabel("Share it").check();
    await alex.button("Save this view").click();
    await expect(alex.button("Hit by the outage")).toBeVisible();
    await morgan.page.goto("/accounts", { waitUntil: "networkidle" });
    await morgan.button("Views").click();
    await morgan.page.getByRole("link", { name: "Hit by the outage" }).click();
    await expect(morgan.button("On the pasted list")).toBeVisible();
    const download = morgan.page.waitForEvent("download");
    await morgan.page.getByRole("link", { name: "Export CSV" }).click();
    expect(readFileSync(await (await download).path(), "utf8")).toContain('"Hooli","hooli","Pro","Active"');
  });

  async function sendAndApprove(reason) {
    await page.getByLabel("Reason").fill(reason);
    await alex.button("Send 2 accounts for approval").click();
    await expect(summary(alex)).toContainText("Awaiting approval");
    await morgan.page.goto("/inbox");
    await morgan.page.getByRole("link", { name: "Review" }).click();
    await morgan.page.waitForLoadState("networkidle");
    await morgan.button("Approve for 2 accounts").click();
    await expect(summary(alex)).toContainText("Done");
  }

  await test.step("all but one get a week", async () => {
    await page.getByRole("link", { name: "Change these…" }).click();
    await page.getByLabel("Feature").selectOption("Single sign-on");
    await alex.button("Prepare").click();
    await alex.button("Take out Wayne Enterprises").click();
    await expect(summary(alex)).toContainText("2 accounts, 14 days in all");
    await expectAccessible(page);
    await page.getByLabel("Reference").fill("INC-7");
    await sendAndApprove("Monday's outage");
    await morgan.page.goto("/audit/report");
    await expect(morgan.page.getByRole("row", { name: "INC-7: Monday's outage" })).toContainText("14");
    await expectAccessible(morgan.page);
    await morgan.page.goto("/accounts?where=gifted:sso");
    await morgan.page.getByRole("main").getByRole("link", { name: "Hooli" }).click();
    await morgan.page.getByRole("link", { name: "History" }).click();
    await morgan.page.getByRole("link", { name: "a bulk change" }).click();
    await expect(summary(morgan)).toContainText("Monday's outage");
  });

  await test.step("one Undo takes it all back", async () => {
    await alex.button("Undo all…").click();
    await expect(summary(alex)).toContainText("Undoing of single sign-on for 7 days");
    await sendAndApprove("The wrong feature");
    await page.goto("/accounts?where=gifted:sso");
    await expect(page.getByText("No account matches")).toBeVisible();
  });
});

test("a bulk grant that is killed twice gives each account exactly one, and the command line finds them", async ({
  start,
  database,
  folder,
}) => {
  test.skip(!TEST_DATABASE_URL, "Reading beside a process that is killed takes a Postgres server");
  test.slow();
  const accounts = 200;
  let app = await start();
  await importAccounts(accounts, folder, database);
  await approvedBulkGrant(app);
  const db = new pg.Client(database.DATABASE_URL);
  await db.connect();
  const granted = async () =>
    (
      await db.query(
        "select count(*)::int as rows, count(distinct account_id)::int as accounts from grants where feature = 'sso'",
      )
    ).rows[0];

  for (const share of [0.1, 0.5]) {
    await expect
      .poll(async () => (await granted()).rows, { intervals: [10], timeout: 60_000 })
      .toBeGreaterThan(share * accounts);
    await app.stop("SIGKILL");
    expect((await granted()).rows).toBeLessThan(accounts);
    await db.query("update pgboss.job set state = 'retry' where state = 'active'");
    app = await start();
  }
  await expect
    .poll(async () => (await db.query("select state from bulk_changes")).rows, { timeout: 60_000 })
    .toEqual([{ state: "done" }]);
  expect(await granted()).toEqual({ rows: accounts, accounts });
  await db.end();
  expect(await cli(["audit", "verify"], database)).toMatchObject({ code: 0 });
  expect((await cli(["accounts", "gifted:sso", "--group", "plan"], database)).out).toBe(
    "Pro\t200 accounts\n200 accounts.\n",
  );
});

test("a bulk change's panel in the chat follows it, and its page leads back", async ({ demo, visit }) => {
  const alex = await visit(await demo(), "Alex");
  const panels = alex.page.getByRole("region", { name: "Bulk change" });
  await alex.askAfresh("give the Pro accounts SSO for 3 days");
  await expect(panels).toContainText("Not confirmed");
  await alex.ask("no, block API access for them instead");
  await expect(panels).toContainText(["Canceled", "Not confirmed"]);
  await alex.page.getByRole("link", { name: "Review" }).click();
  await expect(alex.page.getByRole("region", { name: "Summary" })).toBeVisible();
  await alex.page.getByRole("link", { name: /^Case \d+$/ }).click();
  await expect(panels).toHaveCount(2);
});
