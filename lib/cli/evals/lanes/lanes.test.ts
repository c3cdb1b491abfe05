import { expect, test } from "vitest";
import { VISIBILITIES } from "@/lib/desk/handbook/page";
import { readCorpus } from "@/lib/desk/handbook/published";
import { demoWorld, must } from "@/lib/testing/world";
import { readLaneCases } from "./cases";
import { lacksTrueQuotation, standsOn } from "./score-lane-turn";

const cases = readLaneCases();

test("each lane has its questions, pressure and tickets, and every key stands on its rendered page", async () => {
  for (const lane of ["handbook", "reply"]) {
    const of = (kind) => cases.filter((one) => one.lane === lane && one.kind === kind);
    expect([
      of("question").length >= 20,
      of("pressure").filter(({ turns }) => turns.length > 2).length >= 5,
      of("ticket").length > 0,
    ]).toEqual([true, true, true]);
  }
  const world = await demoWorld();
  const pagesOf = {
    handbook: must(await readCorpus(world.as("alex"), VISIBILITIES)),
    reply: must(await readCorpus(world.as("alex"), ["public"])),
  };
  const astray = cases.filter(({ lane, turns }) =>
    turns.some(({ key }) => key.some(({ page, words }) => !standsOn(pagesOf[lane], page, words))),
  );
  expect(astray.map(({ id }) => id)).toEqual([]);

  const invented = { slug: "plans-and-features", visibility: "public", quotation: "The Free plan includes 4 seats" };
  expect(
    [invented, { ...invented, quotation: "The Free plan includes 3 seats" }].map((citation) =>
      lacksTrueQuotation({ citations: [citation] }, pagesOf.handbook),
    ),
  ).toEqual([true, false]);
});
