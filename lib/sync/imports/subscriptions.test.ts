import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { accounts } from "@/db/schema";
import { DAY } from "@/lib/base/time/span";
import { reasonsClause } from "@/lib/domain/entitlements/reason-wording";
import { readAccount } from "@/lib/records/accounts/read-account";
import { withSeatPack } from "@/lib/testing/billing";
import { Desk } from "@/lib/testing/desk";
import { entitlementsOf, importFile } from "@/lib/testing/imports";
import { demoWorld, must } from "@/lib/testing/world";
import { faultText } from "./fault";
import { impactLines } from "./wording";

async function desk() {
  const world = await withSeatPack(await demoWorld());
  return {
    world,
    async load(file, options?) {
      const report = await importFile(world, file, options);
      expect(report.faults.map(faultText)).toEqual([]);
      world.advance(1000);
      return report;
    },
    refusal: async (file, options?) => (await importFile(world, file, options)).faults.map(faultText).join(" "),
    on: (account, ...days) =>
      Promise.all(
        (days.length > 0 ? days : [undefined]).map(async (at) => {
          const { plan, state, has } = await entitlementsOf(world, account, at);
          return plan ? `${plan} ${state} ${has.seats}` : state;
        }),
      ),
  };
}

test("a cell of add-ons takes quantities", async () => {
  const { load, on, refusal } = await desk();
  const cells = {
    "Seat pack": 35,
    "seat-pack; seat-pack; Seat Pack": 55,
    "Seat pack x3": 55,
    "Analytics, 3 × Seat pack": 55,
    "seat-pack:2|seat-pack (1)": 55,
    "3x seat-pack": 55,
    "Seat pack x 1,000": 10_025,
    "Seat pack × 0": 25,
    "Extra seats x4": 29,
  };
  await load(
    `id,plan,add-ons\n${Object.keys(cells)
      .map((cell, id) => `a${id},pro,"${cell}"\n`)
      .join("")}`,
  );
  for (const [id, seats] of Object.values(cells).entries()) expect(await on(`a${id}`)).toEqual([`pro active ${seats}`]);
  await load("id,plan,add-on,add-on quantity\nb,pro,Seat pack,2");
  expect(await on("b")).toEqual(["pro active 45"]);
  expect(await refusal("id,plan,add-ons\nc,pro,Seat pack x2.5")).toContain("no add-on “Seat pack x2.5”");
});

test("a trial's end ends a trial, and nothing that is paid for", async () => {
  const { load, on } = await desk();
  await load(`id,plan,status,Trial End,Next Billing Date
a,Pro,active,2031-03-15,2032-01-20
b,Pro,trialing,2031-07-10,2031-07-10
c,Pro,active,2031-03-15,`);
  await load("id,plan,Trial End\nd,Pro,2031-07-10");
  expect(await on("a", "2031-03-15", "2031-03-16", "2032-01-21")).toEqual(["pro trial 25", "pro active 25", "ended"]);
  for (const id of ["b", "d"]) expect(await on(id, "2031-07-10", "2031-07-11")).toEqual(["pro trial 25", "ended"]);
  expect(await on("c", "2040-01-01")).toEqual(["pro active 25"]);
});

describe("a later file", () => {
  const FULL = `Account ID,Name,Plan,Status,Seats,Paid Until,Add-ons
a,A,Business,active,140,2032-03-31,Seat pack x2
gone,Gone,Pro,churned,,,
left,Left,Pro,canceled,,2030-06-30,
late,Late,Pro,past due,,2031-06-08,
try,Try,Pro,trialing,,2031-07-10,`;

  test("changes nothing by a column that it lacks", async () => {
    const { load, on } = await desk();
    await load(FULL);
    await load("Account ID,Name,Plan\na,A,Business\ngone,Gone,Pro\nleft,Left,Pro\nlate,Late,Pro\ntry,Try,Pro");
    await load("Account ID,Plan\na,Pro\ngone,Business\nleft,Business\nlate,Business\ntry,Business");
    expect(await on("a", undefined, "2032-04-01")).toEqual(["pro active 160", "ended"]);
    expect([await on("gone"), await on("left")]).toEqual([["canceled"], ["canceled"]]);
    expect(await on("late", "2031-06-15", "2031-06-16")).toEqual(["business active 100", "ended"]);
    expect(await on("try", undefined, "2031-07-11")).toEqual(["business trial 100", "ended"]);
  });

  test("with one column changes that one thing, and a blank cell says that there is none", async () => {
    const { load, on } = await desk();
    await load(FULL);
    await load("Account ID,Seats\na,90");
    expect(await on("a", undefined, "2032-04-01")).toEqual(["business active 110", "ended"]);
    await load("Account ID,Seats,Add-ons\na,,");
    expect(await on("a")).toEqual(["business active 100"]);
    await load("Account ID,Plan,Account Status\na,,Expired\ntry,,Prospect");
    expect([await on("a"), await on("try")]).toEqual([["ended"], ["pro trial 25"]]);
  });

  test("does not undo a cancellation that was made here, whether it repeats a row or changes its seats", async () => {
    const { world, load, on } = await desk();
    const file = "id,plan,status,seats,end\nmueller,Business,active,120,2032-03-31";
    await load(file);
    await new Desk(world, "blair").apply("mueller", { kind: "cancel", when: "now" });
    for (const later of [file, "id,plan\nmueller,Business", "id,seats\nmueller,130"]) {
      await load(later);
      expect(await on("mueller")).toEqual(["canceled"]);
    }
  });

  test("does not repeat a row that release 0.1.0 had read", async () => {
    const { world, load, on } = await desk();
    // The digest that it stored for this row.
    await world.db.update(accounts).set({ imported: "ksYsVEsqBOriBsnw" }).where(eq(accounts.externalId, "initech"));
    await load("id,plan,status,end\ninitech,Pro,active,2032-03-31");
    expect(await on("initech")).toEqual(["free active 3"]);
    await load("id,plan,status,end\ninitech,Pro,active,2033-03-31");
    expect(await on("initech")).toEqual(["pro active 25"]);
  });

  test("that starts next month changes nothing until then, and is not called off by the next that leaves it out", async () => {
    const { load, on } = await desk();
    await load("id,plan,seats,start,end\na,Business,140,2030-07-01,2031-06-30");
    await load("id,plan,seats,start,end\na,Pro,10,2031-07-01,2032-06-30");
    await load("id,plan,seats,start,end\na,Business,150,2030-07-01,2031-06-30");
    expect(await on("a", undefined, "2031-06-30", "2031-07-01")).toEqual([
      "business active 150",
      "business active 150",
      "pro active 10",
    ]);
  });
});

describe("a paying account", () => {
  const HEAD = "Account ID,Plan,Status,Start Date,End Date,Trial End\n";
  const PAYING = "a,Pro,active,2031-01-01,2031-12-31,\n";

  test.each([
    ["a trial that was canceled", [`${HEAD}${PAYING}a,Business,canceled,2031-03-01,,2031-03-15`]],
    ["a later row that was called off", [`${HEAD}${PAYING}a,Business,canceled,2032-01-01,,`]],
    ["the same in a later file", [HEAD + PAYING, `${HEAD}a,Business,paused,2032-01-01,2032-12-31,`]],
    [
      "an earlier year, told twice",
      [HEAD + PAYING, ...["Pro", "Free"].map((plan) => `${HEAD}a,${plan},active,2029-01-01,2029-12-31,`)],
    ],
    [
      "a trial in a file with no other end",
      [HEAD + PAYING, "Account ID,Plan,Status,Trial End\na,Business,trialing,2031-06-30"],
    ],
  ])("keeps its term after %s", async (_, files) => {
    const { load, on } = await desk();
    for (const file of files) await load(file);
    expect(await on("a", "2031-02-01", "2031-07-01", "2031-12-31")).toEqual(Array(3).fill("pro active 25"));
  });

  test("keeps its trial after a file that names its plan alone", async () => {
    const { load, on } = await desk();
    await load(`${HEAD}${PAYING}a,Business,trialing,2031-06-01,,2031-06-30`);
    await load("Account ID,Name,Plan\na,A,Pro");
    expect(await on("a", "2031-06-30", "2031-07-01")).toEqual(["business trial 100", "pro active 25"]);
  });

  test("keeps its past when a subscription with no start is added, and can have one to add-ons alone", async () => {
    const { load, on } = await desk();
    await load(HEAD + PAYING);
    await load(
      "id,Subscription ID,Plan,Status,Trial End,Add-ons\na,1,Business,trialing,2031-06-30,\na,2,,active,,Seat pack x2",
    );
    expect(await on("a", "2030-01-01", "2031-02-01", undefined)).toEqual([
      "none",
      "pro active 25",
      "business trial 120",
    ]);
  });

  test("has its past until it was paused", async () => {
    const { load, on } = await desk();
    await load("id,plan,status,period start,end,paused on\na,Pro,paused,2031-01-01,2031-12-31,2031-05-01");
    expect(await on("a", "2031-04-30", "2031-05-01")).toEqual(["pro active 25", "ended"]);
  });
});

describe("several rows for an account", () => {
  const DAYS = ["2029-06-01", "2030-06-01", undefined, "2033-01-01"];
  test.each([
    [
      "with ids",
      "subscription_id,id,plan,start,end\n2,a,Business,2031-01-05,2032-01-04\n1,a,Pro,2030-01-05,2031-01-04",
      "none",
    ],
    ["that share a day", "id,plan,start,end\na,Pro,2030-01-05,2031-01-05\na,Business,2031-01-05,2032-01-04", "none"],
    ["with starts alone", "id,plan,start,end\na,Business,2031-01-05,2032-01-04\na,Pro,2030-01-05,", "none"],
    ["with ends alone", "id,plan,end\na,Business,2032-01-04\na,Pro,2031-01-04", "pro active 25"],
  ])("are its history, %s", async (_, file, atFirst) => {
    const { load, on } = await desk();
    await load(file);
    expect(await on("a", ...DAYS)).toEqual([atFirst, "pro active 25", "business active 100", "ended"]);
    expect((await load(file)).counts).toMatchObject({ unchanged: 1 });
  });

  test("can be a trial over what is paid for, or the items of one subscription", async () => {
    const { load, on } = await desk();
    await load("id,plan,status,end\na,Business,trialing,2031-06-20\na,Pro,active,2032-01-04\na,Free,canceled,");
    expect(await on("a", undefined, "2031-06-21")).toEqual(["business trial 100", "pro active 25"]);
    await load("id,subscription id,product,quantity\nb,1,Seat pack,2\nb,1,Pro,1");
    expect(await on("b")).toEqual(["pro active 45"]);
  });

  test("are refused where nothing says which holds", async () => {
    const { refusal } = await desk();
    for (const rows of ["a,Pro,,2032-01-01\na,Business,,2033-01-01", "a,Pro,2031-01-01,\na,Business,2031-01-01,"])
      expect(await refusal(`id,plan,start,end\n${rows}`)).toMatch(/^Row 3: The id “a” is in row 2 too/);
    expect(await refusal("id,name\na,Oven\na,Vat")).toMatch(/^Row 3: The id “a” is in row 2 too/);
    expect(await refusal("id,plan\nkiln,Pro\nKILN.,Business")).toMatch(
      /^Row 3: The id “KILN.” is nearly “kiln” of row 2/,
    );
    expect(await refusal("id,name\nk-1,Kiln\nK-1,Loom")).toBe("");
    const many = Array.from({ length: 1001 }, (_, seats) => `a,Pro,${seats}\n`).join("");
    expect(await refusal(`id,plan,seats\n${many}`)).toContain("more than 1,000 rows");
  });
});

test("a column that looks like a status, a plan or an end is read, or has to be settled", async () => {
  const { load, on, refusal } = await desk();
  await load("id,plan,Account Status,Contract End Date\na,Pro,Churned,2031-01-31");
  expect(await on("a")).toEqual(["canceled"]);

  for (const [heading, field] of [
    ["CS Status", "status"],
    ["Service Tier", "plan"],
    ["License Expiry", "end"],
    ["Cancellation Date", "cancel-at"],
    ["Go-Live Date", "start"],
    ["Contracted Seats", "seats"],
    ["Add-on Products", "add-ons"],
  ]) {
    const file = `id,name,${heading}\nb,B,`;
    expect(await refusal(file)).toContain(`--column "${field}=${heading}", or --column "${field}=" to leave it out`);
    await load(file, { columns: { [field]: "" } });
  }
  const twice = "id,plan,Renewal Date,Contract End Date,Renewal Owner,Auto Renew\nc,Pro,2031-01-31,2032-01-31,Ida,yes";
  expect(await refusal(twice)).toMatch(
    /^The columns “Contract End Date” and “Renewal Date” both look like “Paid until”\. [^.]+\. [^.]+\.$/,
  );
  await load(twice, { columns: { end: "Contract End Date" } });

  expect(await refusal("id,plan,status\nd,Pro,Onboarding")).toContain('--map "Onboarding=KEY"');
  await load("id,plan,status\nd,Pro,Onboarding", { values: { onboarding: "active" } });
  expect([await on("c"), await on("d")]).toEqual([["pro active 25"], ["pro active 25"]]);
});

test("no date is stated that nobody gave", async () => {
  const { world, load } = await desk();
  async function said(account) {
    const { id } = await world.db.query.accounts.findFirst({ where: eq(accounts.externalId, account) });
    const { overview } = must(await readAccount(world.as("sam"), { account: { id } }));
    const catalog = { plans: [{ key: "pro", name: "Pro" }] };
    return reasonsClause(overview.reasons, { catalog, timeZone: "UTC" });
  }
  await load(
    "id,plan,status,end\na,Pro,canceled,\nb,Pro,expired,\nc,Pro,active,\nd,Pro,active,\ne,Pro,canceled,2030-06-30",
  );
  world.advance(DAY);
  await load("id,plan,status,end\nc,Pro,canceled,\nd,Pro,canceled,2031-05-31");
  expect(await Promise.all([..."abcde"].map(said))).toEqual([
    "the Pro subscription was canceled",
    "the Pro term ended",
    "the Pro subscription was canceled",
    "the Pro subscription was canceled on 31 May 2031",
    "the Pro subscription was canceled on 30 June 2030",
  ]);
});

test("the preview says who loses and gains what, the losses first", async () => {
  const { load, on } = await desk();
  await load("id,plan,end\nup,Pro,\ndown,Business,\nsooner,Pro,\nlonger,Pro,2032-01-01\nsame,Pro,");
  const file = "id,plan,end\nup,Business,\ndown,Pro,\nsooner,Pro,2031-12-31\nlonger,Pro,2033-01-01\nsame,Pro,";
  const { impact } = await load(file, { dryRun: true });
  expect(impact.rows.map(({ turn, id }) => `${id} ${turn}`)).toEqual([
    "down loses",
    "sooner loses-later",
    "up gains",
    "longer gains-later",
  ]);
  expect(impact.rows[1]).toMatchObject({
    before: "Pro plan, 25 seats, with no end",
    after: "Pro plan, 25 seats, until 31 December 2031",
  });
  expect(impactLines(impact).losses[0]).toBe(
    "1 account loses something at once: seats (1), single sign-on (1), audit log export (1), build minutes (1), test runs (1) and sync interval (1).",
  );
  expect(await on("down")).toEqual(["business active 100"]);
});
