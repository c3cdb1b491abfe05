import { closeCase } from "@/lib/desk/cases/close-case";
import { setLimits } from "@/lib/desk/limits/set-limits";
import { createToken } from "@/lib/http/mcp/tokens";
import { setAttributes } from "@/lib/records/accounts/attributes";
import { placeHold } from "@/lib/records/accounts/holds";
import { addNote } from "@/lib/records/accounts/notes";
import { saveList } from "@/lib/records/queries/match-list";
import { saveView } from "@/lib/records/queries/saved-views";
import { correctUse } from "@/lib/records/usage/correct-use";
import { addEndpoint } from "@/lib/records/webhooks/endpoints";
import { apiClient, newKey } from "./api";
import { Chat } from "./chat";
import { Desk, runDueJobs } from "./desk";
import { importFile } from "./imports";
import { BulkDesk } from "./many-accounts";
import { editCatalog, reporterFor, usageEvent } from "./usage";
import { Hired } from "./workers";
import { must, type World } from "./world";

/** Leaves something of every kind in the demo: settled and waiting, by people, programs and workers. It returns what a program would hold. */
export async function busyDay(world: World): Promise<{ key: string; token: string }> {
  const [alex, blair] = [new Desk(world), new Desk(world, "blair")];
  must(await setLimits(world.operator, { grantDays: "10" }));
  await importFile(world, 'Account ID,Name,Plan,Status\nzoë-1,"Zoë\'s \\ ""Café"" 日本",Pro,active\n');
  const key = await newKey(world);
  await apiClient(world, key)("/accounts/acme/seats", { inUse: 7 }, { headers: { "idempotency-key": "1" } });

  const chat = new Chat(world);
  await chat.say("Why can't carol@acme.example create API tokens?");
  await alex.confirm((await chat.say("/grant Initech sso 7")).cards[0] ?? { id: "" });
  await chat.say("How long may a trial be?", "handbook");
  await alex.confirm((await new Chat(world).say("Assess claim CL-509")).cards[0] ?? { id: "" });
  await alex.ask("hooli");
  await blair.apply("mueller", { kind: "plan", plan: "free", when: "term-end" });
  const caseId = await alex.open("acme", "olivia@acme.example");
  await alex.confirm(await alex.prepareIn(caseId, { kind: "role", give: "admin" }, "carol@acme.example"));
  must(await closeCase(alex.actor, { caseId, outcome: "resolved", summary: "Changed a role.", cancels: [] }));
  await alex.verify(await alex.open("globex", "lee@globex.example"), false);
  must(await placeHold(world.as("sam"), { accountId: world.accountId("stark"), reason: "Dispute" }));

  await dealsAndUse(world);
  await manyAccounts(world);
  await (await Hired.as(world, "triage", { name: "Bao" })).post({ email: "bob@initech.example", subject: "SSO" });
  await (await Hired.as(world, "renewals")).run();
  await runDueJobs(world);
  must(await addEndpoint(world.operator, { url: "https://product.example/hooks" }));
  await alex.apply("acme-labs", { kind: "grant", feature: "seats", quantity: 2, days: 1 });
  return { key, token: must(await createToken(world.operator, { name: "Agent", user: "alex@example.com" })).token };
}

async function dealsAndUse(world: World): Promise<void> {
  const [blair, sam] = [new Desk(world, "blair"), world.as("sam")];
  const accountId = world.accountId("AC-682");
  const terms = "600 seats; 90000 build minutes shared; Build pack x2";
  await blair.apply("AC-682", { kind: "contract", plan: "business", reference: "MSA-1", days: 365, terms });
  await blair.apply("tyrell", { kind: "parent", otherId: "Soylent" });
  await blair.apply("cyberdyne", { kind: "block", feature: "sso", days: 30 });
  await blair.ask("cyberdyne", { kind: "block", feature: "api-access", days: 2, from: "2031-07-01" });
  await blair.ask("cyberdyne", { kind: "goodwill", amount: "10 USD" });
  const { id } = await blair.apply("hooli", { kind: "resize", quantity: 5 });
  await blair.apply("hooli", { kind: "undo", changeId: id });
  await importFile(world, "Account ID,Name\nhooli-2,Hooli again\n");
  await blair.apply("hooli", { kind: "merge", otherId: "Hooli again" });
  must(await addNote(blair.actor, { accountId, text: "Ring before any change.", pinned: true }));
  must(await setAttributes(sam, { accountId, values: { revenue: "120000" } }));
  await (await reporterFor(world)).send(usageEvent("acme", 40));
  must(
    await correctUse(sam, {
      accountId: world.accountId("acme"),
      feature: "build-minutes",
      used: "30",
      reason: "A retry",
    }),
  );
  must(await editCatalog(world, ({ plans }) => Object.assign(plans[1]?.features ?? {}, { seats: 20 }), ["pro"]));
}

async function manyAccounts(world: World): Promise<void> {
  const [actor, bulk] = [world.as("alex"), new BulkDesk(world)];
  const list = must(await saveList(actor, { text: "acme\nhooli\nnobody" }));
  must(await saveView(actor, { name: "Trials", query: { where: "state:trial" }, shared: true, watched: true }));
  await bulk.prepare(`list:${list.listId}`, { kind: "grant", feature: "seats", quantity: 1, days: 3 });
  await bulk.approve();
  await bulk.prepare("plan:free", { kind: "grant", feature: "audit-log-export", days: 3 });
  must(await bulk.confirm());
}
