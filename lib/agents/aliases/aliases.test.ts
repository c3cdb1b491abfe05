import { expect, test } from "vitest";
import { demoCatalog } from "@/db/demo/catalog";
import { viewCase } from "@/lib/agents/conversation/view-case";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { Chat } from "@/lib/testing/chat";
import { demoWorld, must } from "@/lib/testing/world";
import { pickIn } from "./pick";
import { proposeAlias } from "./propose-alias";
import { decideAlias, listProposedAliases } from "./review-aliases";

const ASKED = "does Acme Corp have CSV export?";

async function pick(world, label = "Audit log export", user = "alex") {
  const chat = new Chat(world, user);
  await chat.say(ASKED);
  await chat.click(label);
  const { timeline } = must(await viewCase(world.as(user), { caseId: chat.caseId, turns: 2 }));
  const [asked, picked] = timeline
    .filter(({ kind }) => kind === "turn")
    .map(({ turn }) => ({ caseId: chat.caseId, turnId: turn.id }));
  return { asked, picked };
}
const listed = async (world) => must(await listProposedAliases(world.as("robin")));

test("a picked phrase is proposed, an admin sees it alone, and once accepted it needs no pick", async () => {
  const world = await demoWorld();
  const { picked } = await pick(world);
  expect(await listed(world)).toEqual([]);
  must(await proposeAlias(world.as("alex"), picked));
  must(await proposeAlias(world.as("alex"), picked));
  must(await proposeAlias(world.as("blair"), (await pick(world, undefined, "blair")).picked));
  must(await proposeAlias(world.as("alex"), (await pick(world, "Advanced analytics")).picked));

  const proposals = await listed(world);
  expect(proposals).toEqual([
    {
      id: expect.any(String),
      phrase: "CSV export",
      times: 2,
      feature: { key: "audit-log-export", name: "Audit log export" },
    },
    expect.objectContaining({ times: 1, feature: expect.objectContaining({ key: "advanced-analytics" }) }),
  ]);
  must(await decideAlias(world.as("robin"), { id: proposals[0].id, accept: true }));
  expect((await new Chat(world).say(ASKED)).text).toMatch(/^Yes\. Acme Corp has audit log export/);
  expect(await listed(world)).toEqual([]);
  expect(await decideAlias(world.as("robin"), { id: proposals[1].id, accept: true })).toMatchObject({
    code: "alias.not-found",
  });
});

test("only the assignee proposes, only from a pick, only an admin decides, and dismissing changes nothing", async () => {
  const world = await demoWorld();
  const { asked, picked } = await pick(world);
  expect(await proposeAlias(world.as("blair"), picked)).toMatchObject({ code: "case.not-found" });
  expect(await proposeAlias(world.as("alex"), asked)).toMatchObject({ code: "alias.nothing-to-propose" });
  must(await proposeAlias(world.as("alex"), picked));
  const [{ id }] = await listed(world);
  expect(await listProposedAliases(world.as("alex"))).toMatchObject({ code: "policy.roles" });
  expect(await decideAlias(world.as("sam"), { id, accept: true })).toMatchObject({ code: "policy.roles" });
  must(await decideAlias(world.as("robin"), { id, accept: false }));
  expect(await listed(world)).toEqual([]);
  expect((await new Chat(world).say(ASKED)).text).toMatch(/^By “CSV export”, do you mean/);
});

test.each([
  ["single login", true],
  ["login for bob@initech.example", false],
  ["[per-1] login", false],
  ["call +1 415 555 0134", false],
  ["very ".repeat(15), false],
  ["SAML", false],
  ["???", false],
])("“%s” is fit to be an alias: %s", (phrase, fit) => {
  const request = { kind: "choice", label: "", phrase, call: { tool: "check_access", input: { feature: "sso" } } };
  expect(pickIn(request, catalogSchema.parse(demoCatalog)) !== undefined).toBe(fit);
});
