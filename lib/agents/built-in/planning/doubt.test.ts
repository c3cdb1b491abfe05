import { expect, test } from "vitest";
import { EMPTY_CATALOG } from "@/lib/domain/catalog/catalog";
import { askIfTorn, withOthers } from "./doubt";
import { offerOf } from "./offers";

const situation = { message: { text: "" }, wording: { catalog: EMPTY_CATALOG } };
const offering = (...calls) => ({ offers: calls.map((call) => offerOf(call, situation.wording)) });

test("another change's button takes the place of the one card, and a look-up's leaves it", () => {
  const [grant, block, read] = ["prepare_grant", "prepare_block", "get_account"].map((tool) => ({ tool, input: {} }));
  const correctsBeside = (calls) =>
    withOthers({ calls }, situation, [offering(block, read)]).offers.map(({ call }) => call.input.corrects);
  expect(correctsBeside([grant])).toEqual([true, undefined]);
  expect(correctsBeside([grant, grant])).toEqual([undefined, undefined]);
  expect(correctsBeside([])).toEqual([undefined, undefined]);
});

test("a filter whose test is in doubt is asked about, with both readings", () => {
  const [ended, canceled] = ["ended", "canceled"].map((state) => ({ tool: "list_accounts", input: { state } }));
  const plan = { calls: [ended], ...offering(canceled) };
  const at = (probability) =>
    askIfTorn(plan, { mentions: [], choices: { state: { label: "ended", probability } } }, situation);
  expect(at(0.7)).toBe(plan);
  expect([at(0.5).calls, at(0.5).offers.map(({ call }) => call)]).toEqual([undefined, [ended, canceled]]);
});
