import { deepStrictEqual } from "node:assert";
import { eq, sql } from "drizzle-orm";
import { changes } from "@/db/schema";
import { type CaseView, viewCase } from "@/lib/agents/conversation/view-case";
import { ok } from "@/lib/base/result";
import { later } from "@/lib/base/time/span";
import { decideChange } from "@/lib/desk/approvals/decide-change";
import { setContact, verifyContact } from "@/lib/desk/cases/contact";
import { openTicket } from "@/lib/desk/cases/open-ticket";
import { setSubject } from "@/lib/desk/cases/set-subject";
import { type Card, loadCards } from "@/lib/desk/changes/cards";
import type { Change } from "@/lib/desk/changes/change";
import { confirmChange } from "@/lib/desk/changes/confirm-change";
import { prepareChange, prepareInNewCase } from "@/lib/desk/changes/prepare-change";
import { listNotices } from "@/lib/desk/notices/list-notices";
import type { ChangeRequest } from "@/lib/domain/changes/request";
import type { Overview } from "@/lib/domain/entitlements/overview";
import type { Value } from "@/lib/domain/features";
import { announceChanges, runJobs } from "@/lib/host/jobs/run-jobs";
import { QUEUES } from "@/lib/kernel/jobs/queues";
import type { Actor } from "@/lib/kernel/operation/actor";
import { operation } from "@/lib/kernel/operation/operation";
import { readAccount } from "@/lib/records/accounts/read-account";
import { must, type World } from "./world";

export const LONG_GRANT: ChangeRequest = { kind: "grant", feature: "sso", days: 30 };

const readCard = operation(
  { name: "test.card", needs: "case.work", kind: "read", audit: "optional" },
  async (op, id: string) => ok((await loadCards(op, { where: eq(changes.id, id) }))[0] as Card),
);

/** One user at work, through the same operations as the pages. Accounts go by their external ids. */
export class Desk {
  readonly actor: Actor;

  constructor(
    private readonly world: World,
    user = "alex",
  ) {
    this.actor = world.as(user);
  }

  /** From the account's form, in a new case. */
  tryPrepare(account: string, request: ChangeRequest): ReturnType<typeof prepareInNewCase> {
    return prepareInNewCase(this.actor, { accountId: this.world.accountId(account), request, reason: "" });
  }

  async prepare(account: string, request: ChangeRequest): Promise<Change> {
    return must(await this.tryPrepare(account, request));
  }

  /** For a case's subject. */
  async prepareIn(caseId: string, request: ChangeRequest, person?: string): Promise<Change> {
    const prepared = must(await prepareChange(this.actor, { caseId, request, person }));
    if (prepared.status !== "prepared") throw new Error(JSON.stringify(prepared));
    return prepared.change;
  }

  async confirm({ id }: Pick<Change, "id">): Promise<Change["state"]> {
    return must(await confirmChange(this.actor, { changeId: id, reason: "Evaluation" })).state;
  }

  /** Prepares and confirms. */
  async ask(account: string, request: ChangeRequest = LONG_GRANT): Promise<Card> {
    const change = await this.prepare(account, request);
    await this.confirm(change);
    return this.card(change);
  }

  /** The same, with Morgan's approval if it needs one. It throws unless the change is applied and leaves the past as it was. */
  async apply(account: string, request: ChangeRequest): Promise<Card> {
    const past = later(this.world.workspace.clock(), -1);
    const { has } = await this.account(account, past);
    const asked = await this.ask(account, request);
    if (asked.state === "awaiting-approval") must(await new Desk(this.world, "morgan").approve(asked));
    const card = await this.card(asked);
    if (card.state !== "applied") throw new Error(`It is ${card.state}: ${JSON.stringify(card.decision.unmet)}`);
    deepStrictEqual(
      (await this.account(account, past)).has,
      has,
      "The change has altered what the account had before it",
    );
    return card;
  }

  approve({ id }: Pick<Change, "id">): ReturnType<typeof decideChange> {
    return decideChange(this.actor, { changeId: id, approve: true });
  }

  deny({ id }: Pick<Change, "id">, reason = "Too long"): ReturnType<typeof decideChange> {
    return decideChange(this.actor, { changeId: id, approve: false, reason });
  }

  async card({ id }: Pick<Change, "id">): Promise<Card> {
    return must(await readCard(this.actor, id));
  }

  /** A new case about an account and, given an email, with that person as its contact. */
  async open(account: string, contact?: string, { verified = true } = {}): Promise<string> {
    const { caseId } = must(await openTicket(this.actor, { account, email: "", ticket: "", another: false }));
    must(await setSubject(this.actor, { caseId, accountId: this.world.accountId(account) }));
    if (contact) must(await setContact(this.actor, { caseId, person: contact }));
    if (contact && verified) await this.verify(caseId, true);
    return caseId;
  }

  async verify(caseId: string, passed: boolean, method: "call-back" | "ticket" = "call-back"): Promise<void> {
    const personId = (await this.view(caseId)).contact?.id ?? "";
    must(await verifyContact(this.actor, { caseId, personId, method, passed }));
  }

  async view(caseId: string): Promise<CaseView> {
    return must(await viewCase(this.actor, { caseId, turns: 25 }));
  }

  /** The account now or, given an instant, then. `has` is each feature's value. */
  async account(account: string, at?: Date): Promise<Overview & { has: Record<string, Value> }> {
    const read = must(
      await readAccount(this.actor, { account: { id: this.world.accountId(account) }, at: at?.toISOString() }),
    );
    if (read.status !== "account") throw new Error(read.status);
    return {
      ...read.overview,
      has: Object.fromEntries(read.overview.entitlements.map(({ feature, value }) => [feature, value])),
    };
  }

  /** The titles of their notices, in alphabetical order. */
  async notices(): Promise<string[]> {
    return must(await listNotices(this.actor))
      .notices.map(({ title }) => title)
      .sort();
  }
}

/** Runs the jobs that are due by the world's clock, which the database does not share, and those that wait for another try. */
export async function runDueJobs({ db, workspace }: World): Promise<void> {
  for (const name of QUEUES) {
    if (name === "webhooks") await announceChanges(workspace);
    // A bulk change goes on from job to job.
    do
      await db.execute(sql`
      update pgboss.job set start_after = now() - interval '1 second'
      where name = ${name} and state < 'active' and (data->>'at')::timestamptz <= ${workspace.clock().toISOString()}::timestamptz`);
    while ((await runJobs(workspace, name)).done > 0 && name === "bulk");
  }
}
