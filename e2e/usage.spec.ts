import { setTimeout as sleep } from "node:timers/promises";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { cli } from "./support/product";

test("builds have stopped, a top-up starts them, and an approver corrects the count", async ({ demo, visit }) => {
  const sam = await visit(await demo(), "Sam");
  const { page } = sam;
  await expect(await sam.ask("Hooli's builds stopped, why?")).toContainText(
    "No: 1,000 of 1,000 build minutes are used.",
  );
  await expect(sam.panel("Access").getByRole("meter")).toHaveAttribute("aria-valuenow", "1000");
  await expect(sam.panel("Access").getByRole("list", { name: "Build minutes by day" })).toBeVisible();
  await expectAccessible(page);
  await sam.replyAfter(() => sam.button("Top up").click());
  await sam.confirm("Release week");
  await expect(sam.panel("Grant")).toContainText("Applied");
  await expect(await sam.ask("how many build minutes are left?")).toContainText(
    "1,000 of 1,250 build minutes are used, which leaves 250",
  );

  await page.getByRole("link", { name: "Hooli" }).last().click();
  await page.getByText("Correct a count").click();
  await page.getByLabel("Count of").selectOption("Build minutes");
  await page.getByLabel("The right count").fill("1,200");
  await page.getByLabel("Why it was wrong").fill("A runner went uncounted");
  await sam.button("Correct it").click();
  await expect(page.getByText("1,200 of 1,250 minutes used").first()).toBeVisible();

  await page.getByRole("link", { name: "Plans" }).click();
  await page.getByRole("link", { name: /^Pro, as of/ }).click();
  await expect(page.getByRole("columnheader")).toHaveCount(2);
  await page.getByRole("link", { name: "Pro", exact: true }).click();
  await expect(page.getByRole("columnheader")).toHaveCount(3);
  await page.getByLabel("Features to show").selectOption("differences");
  await expect(page.getByRole("rowheader")).toHaveText(["Builds", /Build minutes/, "Platform", /Sync interval/]);
  await expectAccessible(page);
});

test("two instances count each event once, though both are sent it and one is killed", async ({ start, database }) => {
  test.skip(!TEST_DATABASE_URL, "It takes a Postgres server");
  const [doomed, other] = [await start(), await start()];
  const { out } = await cli(
    ["key", "create", "Meter", "--scope", "usage:write", "--scope", "entitlements:read"],
    database,
  );
  const headers = { authorization: `Bearer ${out.trim()}` };
  const batchOf = (number) =>
    Array.from({ length: 50 }, (_, index) => ({
      specversion: "1.0",
      source: "ci",
      id: `${number}-${index}`,
      type: "build-minutes",
      subject: ["initech", "wayne"][index % 2],
      data: { value: 0.1 },
    }));
  const post = ({ url }, events) =>
    fetch(`${url}/api/v1/events`, { method: "POST", headers, body: JSON.stringify(events) }).then(
      ({ status }) => status,
      () => "lost",
    );
  const used = async (account) => {
    const { entitlements } = await (
      await fetch(`${other.url}/api/v1/accounts/${account}/entitlements`, { headers })
    ).json();
    return entitlements.find(({ feature }) => feature === "build-minutes").used;
  };

  const answers = [];
  let sent = 0;
  async function sender() {
    while (!answers.includes("lost")) {
      const events = batchOf(sent++);
      // Every other batch goes to both at once. The rest are sent again only if no answer came.
      const [first, second] = await Promise.all([
        post(doomed, events),
        sent % 2 ? post(other, events.toReversed()) : 200,
      ]);
      answers.push(first, second, first === "lost" ? await post(other, events) : 200);
    }
  }
  const senders = Promise.all(Array.from({ length: 6 }, sender));
  while (sent < 40) await sleep(10);
  await doomed.stop("SIGKILL");
  await senders;
  expect(new Set(answers)).toEqual(new Set([200, "lost"]));
  expect([await used("initech"), await used("wayne")]).toEqual([sent * 2.5, sent * 2.5]);
});
