import fc from "fast-check";
import { expect, test } from "vitest";
import { demoAttributes } from "@/db/demo/accounts";
import { demoCatalog } from "@/db/demo/catalog";
import { must } from "@/lib/base/result";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { FIELDS } from "./fields";
import { allOfThese, negated, OPERATORS } from "./query";
import { readQuery } from "./read-query";
import { filterText, parseFilter } from "./syntax";
import { conditionPhrase } from "./wording";

const id = "00000000-0000-4000-8000-000000000000";
const staff = [{ id, name: "Sam", email: "sam@example.com" }];
const words = { catalog: catalogSchema.parse(demoCatalog), timeZone: "UTC", attributes: demoAttributes, staff, me: id };

test("any filter reads back from its text, whatever its values hold", () => {
  const value = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom("or", "a, b", '"', "“x”", "\\", "(", "a\nb"));
  const { condition } = fc.letrec((tie) => ({
    condition: fc.oneof(
      { depthSize: "small", maxDepth: 3 },
      fc.record({
        field: fc.constantFrom("name", "parent"),
        operator: fc.constantFrom(...OPERATORS),
        values: fc.array(value, { minLength: 1, maxLength: 3 }),
      }),
      tie("condition").map(negated),
      fc.array(tie("condition"), { minLength: 2, maxLength: 3 }).map(allOfThese),
      fc.record({ any: fc.array(tie("condition"), { minLength: 2, maxLength: 3 }) }),
    ),
  }));
  fc.assert(
    fc.property(condition, (one) => void expect(must(parseFilter(filterText(one)))).toEqual(one)),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [
    "plan:Pro,Business -state:canceled",
    "plan:pro,business and not state:canceled",
    "on Pro or Business and other than those with a canceled subscription",
  ],
  [
    "has:SAML or plan != free and grant:any",
    "has:sso or (not plan:free and grant:*)",
    "with single sign-on or (not on Free and with a grant)",
  ],
  ["NOT has:“Single sign-on”", "not has:sso", "without single sign-on"],
  ["value.licenses >= 50", "value.seats>=50", "with seats of at least 50"],
  ['value.builds > "1,000"', "value.build-minutes>1000", "with build minutes of more than 1,000"],
  ["used.builds:unknown", "not used.build-minutes:*", "whose use of build minutes is unknown"],
  ["ends.trial<=7d", "ends.trial<=7d", "with a trial that ends within 7 days"],
  ["plan:none", "not plan:*", "not on a plan"],
  ["state:none", "state:none", "with no subscription"],
  ["attribute.manager:sam@example.com", `attribute.manager:${id}`, "whose account manager is Sam"],
])("%s is understood", (where, text, phrase) => {
  const read = must(readQuery({ where }, words)).where;
  expect([filterText(read), conditionPhrase(read, words)]).toEqual([text, phrase]);
});

test("every field's example is a filter", () => {
  for (const { example } of Object.values(FIELDS))
    expect(readQuery({ where: example.replace("ID", id) }, words)).toMatchObject({ ok: true });
});

test.each([
  [{ where: "pro accounts" }, "cannot be read from “pro accounts”"],
  [{ where: "tier:gold" }, "There is no field “tier”"],
  [{ where: "constructor:x" }, "There is no field"],
  [{ where: "plan:gold" }, "The field “plan” does not know “gold”. It can be free, pro, business or enterprise."],
  [{ where: "value>5" }, "needs a name after a dot"],
  [{ where: "plan>pro" }, "cannot be compared like that"],
  [{ where: "value.seats>1,000" }, "no comma"],
  [{ where: "used>80" }, "takes a share such as 80%"],
  [{ where: "ends<=2031-02-30" }, "takes a day"],
  [{ where: "(plan:pro" }, "not closed"],
  [{ where: "plan:pro)" }, "closes nothing"],
  [{ where: "plan:pro or" }, "missing at the end"],
  [{ where: "name:a\0b" }, "no text can hold"],
  [{ where: "(".repeat(201) }, "at most 200 parts"],
  [{ sort: "has" }, "cannot be sorted by has"],
  [{ group: "ends" }, "cannot be grouped by ends"],
  [{ total: "plan" }, "cannot be added up by plan"],
])("%j is refused with its cause", (text, cause) => {
  expect(readQuery(text, words)).toMatchObject({ code: "query.invalid", message: expect.stringContaining(cause) });
});
