import fc from "fast-check";
import { expect, test } from "vitest";
import { demoCatalog } from "@/db/demo/catalog";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { runsOf } from "@/lib/testing/full";
import { COMMANDS, isCommand, parseCommand } from "./slash-commands";

const catalog = catalogSchema.parse(demoCatalog);

test.each([
  ["/find acme l", "find_accounts", { query: "acme l" }],
  ["/ACCOUNT Acme Corp", "get_account", { account: "Acme Corp" }],
  ["/account hooli on 2031-06-06", "get_account", { account: "hooli", at: "2031-06-06" }],
  ["/account", "get_account", { account: "[acc-1]" }],
  ["/check Acme Corp single sign-on", "check_access", { account: "Acme Corp", feature: "single sign-on" }],
  ["/check api tokens [per-2]", "check_access", { feature: "api tokens", person: "[per-2]" }],
  ["/check acme sso Carol", "check_access", { account: "acme", feature: "sso", person: "Carol" }],
  ["/check initech webhooks", "check_access", { account: "initech", feature: "webhooks" }],
  ['/check "Seats Direct" sso', "check_access", { account: "Seats Direct", feature: "sso" }],
  ['/account "On" 2031-06-06', "get_account", { account: "On", at: "2031-06-06" }],
  ['/downgrade "To" pro', "prepare_plan_change", { account: "To", plan: "pro" }],
  ['/check "&" seats', "check_access", { account: "&", feature: "seats" }],
  ['/downgrade "The" pro', "prepare_plan_change", { account: "The", plan: "pro" }],
  ['/grant "single sign-on" 5', "prepare_grant", { account: "[acc-1]", feature: "single sign-on", days: 5 }],
  ["/grant initech sso 7", "prepare_grant", { account: "initech", feature: "sso", days: 7 }],
  [
    "/grant initech sso for 2 weeks needs more seats",
    "prepare_grant",
    { account: "initech", feature: "sso", days: 14, reason: "needs more seats" },
  ],
  [
    "/grant Acme Labs 10 seats 3d",
    "prepare_grant",
    { account: "Acme Labs", feature: "seats", quantity: "10", days: 3 },
  ],
  [
    "/grant Studio 54 sso until 2031-07-01",
    "prepare_grant",
    { account: "Studio 54", feature: "sso", until: "2031-07-01" },
  ],
  ["/grant sso 5", "prepare_grant", { account: "[acc-1]", feature: "sso", days: 5 }],
  [
    "/extend hooli seats by 3 days late invoice",
    "prepare_extension",
    { account: "hooli", feature: "seats", days: 3, reason: "late invoice" },
  ],
  ["/extend Wayne Enterprises 7", "prepare_extension", { account: "Wayne Enterprises", days: 7 }],
  ["/revoke trial", "prepare_revocation", { account: "[acc-1]", target: "trial" }],
  ["/upgrade initech to pro 7", "prepare_plan_change", { account: "initech", plan: "pro", coverage: "trial", days: 7 }],
  [
    "/upgrade hooli business contract PO-1 2032-01-31",
    "prepare_plan_change",
    { account: "hooli", plan: "business", coverage: "contract", reference: "PO-1", until: "2032-01-31" },
  ],
  ["/downgrade Acme Corp pro now", "prepare_plan_change", { account: "Acme Corp", plan: "pro", when: "now" }],
  [
    "/addon hooli analytics PO-1 2032-01-31",
    "prepare_add_on",
    { account: "hooli", addOn: "analytics", reference: "PO-1", until: "2032-01-31" },
  ],
  [
    "/cancel Acme Corp term-end moving on",
    "prepare_cancellation",
    { account: "Acme Corp", when: "term-end", reason: "moving on" },
  ],
  ["/withdraw", "prepare_withdrawal", { account: "[acc-1]" }],
  ["/courtesy stark 5", "prepare_courtesy", { account: "stark", days: 5 }],
  [
    "/role Acme Labs [per-1] -viewer",
    "prepare_role_change",
    { account: "Acme Labs", person: "[per-1]", take: "viewer" },
  ],
  ["/people", "list_people", { account: "[acc-1]" }],
  ["/plans pro vs business", "get_plans", { plan: "pro", other: "business" }],
  ["/list pro trial ending 7", "list_accounts", { plan: "pro", state: "trial", endsWithinDays: "7" }],
])("%s", (text, tool, input) => {
  expect(parseCommand(text, catalog, "[acc-1]")).toEqual({ ok: true, value: { tool, input } });
});

test.each([
  ["/approve", "The commands are"],
  ["/find", "/find text"],
  ["/cancel", "/cancel account"],
  ["/role admin", "/role [account] email"],
  ["/check sso", "/check account feature"],
  ["/grant initech seats 10 7", "/grant account [quantity] feature days"],
  ["/grant initech sso soon", "/grant account"],
])("%s gets a hint", (text, hint) => {
  expect(parseCommand(text, catalog)).toMatchObject({ ok: false, message: expect.stringContaining(hint) });
});

test("a path is not a command", () => {
  expect([isCommand("/api/v1 gives 403 for Initech"), isCommand("/check x")]).toEqual([false, true]);
});

test("no text makes the parser throw, and no question prepares", () => {
  const word = fc.oneof(fc.constantFrom("sso", "seats", "7", "for", '"', "[per-1]", "2031-01-01"), fc.string());
  const questions = "find account check people history plans list requests rights summary".split(" ");
  fc.assert(
    fc.property(fc.constantFrom(...COMMANDS.map(({ name }) => name)), fc.array(word), (name, words) => {
      const parsed = parseCommand(`/${name} ${words.join(" ")}`, catalog);
      expect(parsed.ok && parsed.value.tool.startsWith("prepare") && questions.includes(name)).toBe(false);
    }),
    { seed: 1, numRuns: runsOf(2000) },
  );
});

const WORDS = [
  "Acme",
  "Labs",
  "sso",
  "seats",
  "API",
  "pro",
  "the",
  "trial",
  "for",
  "to",
  "now",
  "on",
  "7",
  "&",
  "株式会社",
];
const phrase = (minLength) =>
  fc.array(fc.constantFrom(...WORDS, "2031-01-01"), { minLength, maxLength: 3 }).map((words) => words.join(" "));

test("a command gives back what it was written from, whatever words its quoted account and its reason have", () => {
  const parts = fc.record({
    account: phrase(1),
    feature: fc.constantFrom(...catalog.features.flatMap(({ key, name, aliases }) => [key, name, ...aliases])),
    plan: fc.constantFrom(...catalog.plans.map(({ name }) => name)),
    days: fc.integer({ min: 1, max: 999 }),
    why: phrase(0),
    gap: fc.constantFrom(" ", "  ", "\n", "\u00a0"),
  });
  fc.assert(
    fc.property(parts, ({ account, feature, plan, days, why, gap }) => {
      const reason = `asked ${why}`.trim();
      const at = "2031-06-06";
      for (const [name, rest, input] of [
        ["account", ["on", at], { at }],
        ["account", [at], { at }],
        ["people", [], {}],
        ["check", [feature, "on", at], { feature, at }],
        ["history", [feature, "since", at], { feature, since: at }],
        ["grant", [feature, days, reason], { feature, days, reason }],
        ["grant", [days, "seats", "until", at], { feature: "seats", quantity: String(days), until: at }],
        ["extend", [feature, "by", `${days}w`, reason], { feature, days: days * 7, reason }],
        ["extend", [days, "days"], { days }],
        ["revoke", [feature, reason], { feature, reason }],
        ["upgrade", ["to", plan, days, reason], { plan, coverage: "trial", days, reason }],
        ["downgrade", [plan, "now", reason], { plan, when: "now", reason }],
        ["cancel", ["term-end", reason], { when: "term-end", reason }],
        ["courtesy", [days, reason], { days, reason }],
        ["role", ["[per-1]", "-viewer", reason], { person: "[per-1]", take: "viewer", reason }],
      ]) {
        // With no other label, a quoted one is taken as the label.
        if (name === "extend" && !input.feature && (account === "trial" || findFeature(catalog, account))) continue;
        const text = [`/${name}`, `"${account}"`, ...rest].join(gap);
        expect(parseCommand(text, catalog, "[acc-1]").value?.input, text).toEqual({ account, ...input });
      }
    }),
    { seed: 1, numRuns: runsOf(500) },
  );
});
