import { setTimeout } from "node:timers/promises";
import { TEST_DATABASE_URL } from "@/lib/testing/postgres";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

const LONG = "Give Initech SSO for 30 days";

async function request(user, message) {
  await user.askAfresh(message);
  await user.confirm("A long migration");
  await expect(user.panel("Grant")).toContainText(/^Awaiting approval/);
}

const subjects = (mail) => mail.received.map(({ recipients, subject }) => `${recipients} ${subject}`).sort();

test("Morgan approves, and Alex's open case shows it with no reload; Sam cannot approve Sam", async ({
  start,
  visit,
  mail,
}) => {
  const product = await start(mail.env);
  // With a Postgres server, the two work on different instances.
  const [alex, morgan] = [
    await visit(product, "Alex"),
    await visit(TEST_DATABASE_URL ? await start(mail.env) : product, "Morgan"),
  ];
  await request(alex, LONG);
  await alex.page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  await morgan.page.getByRole("link", { name: "Inbox 1" }).click();
  await expect(morgan.page.getByRole("article")).toContainText(
    /Single sign-on for 30 days.*Initech.*71 hours left.*Alex, on their own initiative.*A long migration.*Not included.*Included.*long-grant-needs-approval.*Given beforeNothing/,
  );
  await morgan.button(/^Approve /).click();
  await expect(alex.panel("Grant")).toContainText(/^Applied.*Approved by Morgan/);
  await expect(alex.reply.getByText("It goes to an approver")).toBeHidden();
  expect(await alex.page.evaluate(() => window.neverReloaded)).toBe(true);
  await alex.page.getByRole("link", { name: "Notices 1" }).click();
  await expect(alex.page.getByRole("link", { name: /Approved: Initech/ })).toBeVisible();
  await expect(alex.page.getByRole("link", { name: "Notices", exact: true })).toBeVisible();
  await expect
    .poll(() => subjects(mail))
    .toEqual([
      "alex@example.com Approved: Initech",
      "morgan@example.com Approval needed: Initech",
      "sam@example.com Approval needed: Initech",
    ]);

  const sam = await visit(product, "Sam");
  await request(sam, "Give Hooli SSO for 30 days");
  await expect.poll(() => mail.received.length).toBe(4);
  await sam.page.goto(new URL(mail.received[3].text.match(/http\S+/)[0]).pathname);
  await sam.button(/^Approve /).click();
  await expect(sam.page.getByRole("article").getByRole("alert")).toContainText("policy.no-self-approval");
});

test("the inbox is worked by keyboard alone, and on a phone", async ({ demo, visit }) => {
  const product = await demo();
  const [alex, sam] = [await visit(product, "Alex"), await visit(product, "Sam")];
  await sam.page.goto("/inbox");
  for (const account of ["initech", "hooli", "wayne", "mueller", "acme-labs"])
    await request(alex, `/grant ${account} sso 30`);
  const { keyboard } = sam.page;
  const requests = sam.page.getByRole("article");
  await expect(requests).toHaveText([/Initech/, /Hooli/, /Wayne/, /Müller/, /Acme Labs/]);

  const waiting = requests.filter({ has: sam.button("Deny") });
  const approval = (index) => requests.nth(index).getByRole("button", { name: "Approve" });
  const places = () => requests.evaluateAll((cards) => cards.map((card) => card.offsetTop));
  const before = await places();

  // A colleague takes the top request, and nothing moves.
  const morgan = await visit(product, "Morgan");
  await morgan.page.goto("/inbox");
  await morgan.button("Approve single sign-on for 30 days for Initech").click();
  await expect(requests.first()).toContainText("Approved by Morgan.");
  expect(await places()).toEqual(before);

  // A card that has just moved takes neither a click nor a key.
  await keyboard.press("j");
  await expect(requests.nth(1)).toBeFocused();
  await expect(approval(1)).toBeEnabled();
  await approval(1).evaluate((button) => {
    const card = button.closest("article");
    card.style.marginTop = "40px";
    button.click();
    card.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
  });
  await expect(approval(1)).toBeDisabled();
  await expect(approval(1)).toBeEnabled();

  for (const key of ["d", "Enter"]) await keyboard.press(key);
  await expect(waiting.first().getByRole("alert")).toContainText("Give a reason");
  await expectAccessible(sam.page);
  await keyboard.type("ask sales");
  await keyboard.press("Enter");
  await expect(requests.nth(1)).toContainText("Denied by Sam.");
  await expect(approval(2)).toBeEnabled();
  await keyboard.press("a");
  await expect(waiting).toHaveCount(2);
  await expect(waiting.first()).toBeFocused();
  await keyboard.press("x");
  await expect(sam.button("Approve 1 selected")).toBeEnabled();
  await keyboard.press("Shift+A");
  await expect(waiting).toHaveText([/Acme Labs/]);
  await sam.button("Clear 4 finished").click();

  await sam.page.setViewportSize({ width: 390, height: 800 });
  await sam.button("Deny").click();
  await sam.page.getByLabel("Reason").fill("Offer a week");
  await sam.button("Deny").click();
  await expect(alex.panel("Grant")).toContainText(/^Denied.*Offer a week/);
  await sam.page.getByRole("link", { name: "Past" }).click();
  await expect(sam.page.getByRole("row")).toHaveText([
    /Outcome/,
    /Labs.*Denied/,
    /Müller.*Applied/,
    /Wayne.*Applied/,
    /Hooli.*Denied/,
    /Initech.*Applied/,
  ]);
  await expectAccessible(sam.page);
});

test("a process that is killed between a commit and its message loses no timer and no notice, and with BACKGROUND_JOBS off a cron alone makes them good", async ({
  start,
  visit,
  mail,
}) => {
  mail.mode = "silent";
  const killed = await start(mail.env);
  await request(await visit(killed, "Alex"), "/grant initech sso 30");
  await expect.poll(() => mail.connections).toBe(1);

  // One email is in its hands, and one in the queue.
  const jobs = await killed.query("select name || ' ' || state as job from pgboss.job order by 1");
  expect(jobs.map(({ job }) => job)).toEqual(["email active", "email created", "timers created", "timers created"]);
  await killed.stop("SIGKILL");

  // Three days go by, which is the request's deadline and more than the lease of the job.
  mail.mode = "up";
  const CRON_SECRET = "a secret for the cron";
  const idle = await start({ ...mail.env, BACKGROUND_JOBS: "false", CRON_SECRET });
  const ago = (column) => `${column} = ${column} - interval '72 hours'`;
  await idle.query(`update changes set ${ago("confirmed_at")}, ${ago("approval_deadline")}`);
  await idle.query(
    `update pgboss.job set ${ago("start_after")}, ${ago("started_on")}, ${ago("heartbeat_on")}, data = jsonb_set(data, '{at}', to_jsonb((data->>'at')::timestamptz - interval '72 hours'))`,
  );
  await idle.query("update pgboss.queue set monitor_on = null");

  await setTimeout(2500);
  const cron = (authorization) => fetch(`${idle.url}/api/cron`, { headers: { authorization } });
  expect([(await cron("Bearer wrong")).status, mail.received]).toEqual([401, []]);
  await expect
    .poll(() => cron(`Bearer ${CRON_SECRET}`).then(() => subjects(mail)), { timeout: 60_000 })
    .toEqual([
      "alex@example.com Expired: Initech",
      "morgan@example.com Approval needed: Initech",
      "sam@example.com Approval needed: Initech",
    ]);
});
