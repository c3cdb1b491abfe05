import { and, eq, gt, sql } from "drizzle-orm";
import { newId } from "@/db/ids";
import { cases, turnSpend, turns } from "@/db/schema";
import { placeholders, statement } from "@/db/statement";
import { loadConversation } from "@/lib/agents/conversation/conversation";
import { laneOf, type Reply, type Turn, type TurnRequest } from "@/lib/agents/conversation/turn";
import { isId } from "@/lib/base/is-id";
import { ok, type Refusal, type Result, refuse } from "@/lib/base/result";
import { replaceEmails } from "@/lib/base/text/email";
import { formatNumber } from "@/lib/base/text/phrases";
import { dayOf } from "@/lib/base/time/calendar";
import { later, SECOND } from "@/lib/base/time/span";
import { lockOwnCase, openCase } from "@/lib/desk/cases/case";
import { type Names, resolveNames } from "@/lib/desk/cases/names";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Limits } from "@/lib/domain/limits/limits";
import type { Principal } from "@/lib/domain/policy";
import { References } from "@/lib/domain/references";
import { countUse } from "@/lib/kernel/limits/rate-limit";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { markActive } from "@/lib/staff/sign-in/resume-sign-in";
import { type CaseState, stateOf } from "../conversation/case-state";
import type { ChatRequest } from "./chat-request";
import { correctionOf } from "./read-correction";

/** A running turn renews its lease many times over. One whose process died frees its case when the lease ends. */
export const LEASE = 15 * SECOND;

/** The end of the lease of a turn that a newer one has followed. */
export const REVOKED = new Date(0);

/** All that a turn runs on. Its texts have their email addresses swapped for references already. */
export interface StartedTurn {
  id: string;
  caseId: string;
  request: TurnRequest;
  history: Turn[];
  state: CaseState;
  references: References;
  names: Names;
  wording: Wording;
  limits: Limits;
  /** The user's, when it began. */
  rights: Principal;
}

const insertTurn = statement("turn-insert", (db) => {
  const { id, caseId, day, userId, references, ...own } = placeholders(
    "id",
    "caseId",
    "day",
    "userId",
    "at",
    "leaseEndsAt",
    "request",
    "reply",
    "references",
  );
  const spend = db.insert(turnSpend).values({ turnId: id, day, userId, caseId });
  const touched = db
    .update(cases)
    .set({ references: sql`${references}`, version: sql`${cases.version} + 1`, updatedAt: sql`${own.at}` })
    .where(eq(cases.id, caseId));
  return db
    .with(db.$with("spend").as(spend), db.$with("touched").as(touched))
    .insert(turns)
    .values({ ...own, id, caseId, status: "running" });
});

/** Stores the user's message and takes the case's lease. From here on the turn no longer needs its connection. */
export const startTurn = operation(
  { name: "turn.start", needs: "case.work", kind: "write" },
  async (op, input: ChatRequest): Promise<Result<StartedTurn>> => {
    const limited =
      ("text" in input ? tooLong(op, input.text) : undefined) ??
      (await countUse(op, ["messages-a-minute", "messages-a-day"], op.principal.id));
    if (limited) return limited;
    await Promise.all([markActive(op), op.catalog({ asBegun: true })]);
    const own =
      input.caseId === undefined && "text" in input ? await newCase(op, input.text) : await ownCase(op, input);
    if (!own.ok) return own;
    const { caseId, history, standing, references, state } = own.value;
    const request =
      "correction" in input
        ? await correctionOf(op, input.correction, references, state.account)
        : await requestOf(op, input, caseId, history);
    if (!request.ok) return request;

    const masked = (asked: TurnRequest): TurnRequest =>
      asked.kind === "text"
        ? { ...asked, text: replaceEmails(asked.text, (email) => references.to("per", email, { typed: true })) }
        : asked;
    const started = {
      id: newId(),
      caseId,
      history: standing
        .filter((turn) => laneOf(turn.request) === laneOf(request.value))
        .map((turn) => ({ ...turn, request: masked(turn.request) })),
      request: masked(request.value),
      state,
      references,
      names: await resolveNames(op, references.stored),
      wording: await op.wording(),
      limits: op.limits,
      rights: op.principal,
    };

    const reply: Reply = { parts: [], choices: [], model: "" };
    const now = op.now();
    await insertTurn(op.db, {
      id: started.id,
      caseId,
      at: now,
      leaseEndsAt: later(now, LEASE),
      request: op.keys.encrypt(request.value),
      reply: op.keys.encrypt(reply),
      references: op.keys.encrypt(references.stored),
      day: dayOf(now, op.rules.timeZone),
      userId: op.principal.id,
    });
    op.record({ type: "turn.started", caseId, turnId: started.id });
    return ok(started);
  },
);

/** What a turn starts from. `standing` are the turns of the history that still count. */
interface Start extends Pick<StartedTurn, "caseId" | "history" | "references" | "state"> {
  standing: Turn[];
}

async function newCase(op: Op, about: string): Promise<Result<Start>> {
  const { id } = await openCase(op, about);
  const state = { subject: null, changes: [] };
  return ok({ caseId: id, history: [], standing: [], references: new References({}), state });
}

async function ownCase(op: Op, input: ChatRequest): Promise<Result<Start>> {
  const own = await lockOwnCase(op, input.caseId ?? "");
  if (!own.ok) return own;
  const caseId = own.value.id;
  const earlierTurns = Math.floor(op.limits.historyMessages / 2) - 1;
  const { turns: history, hasEarlier, references } = await loadConversation(op, own.value, earlierTurns);
  op.passes("historyMessages", !hasEarlier);
  if (history.at(-1)?.status === "running")
    return refuse("turn.busy", "The assistant is still replying in this case. Wait for it, or stop it.");
  if (history.length > 0 || hasEarlier) await revokeLeases(op, caseId);
  // A reply that is asked for again no longer counts, for any model.
  const standing = history.filter(
    (_, index) => !(history[index + 1]?.request.retry ?? (index === history.length - 1 && "retry" in input)),
  );
  return ok({ caseId, history, standing, references, state: await stateOf(op, own.value, references, standing) });
}

/** A turn whose lease has run out reads as failed already, and is stored so here. */
async function revokeLeases(op: Op, caseId: string): Promise<void> {
  await op.db
    .update(turns)
    .set({
      status: sql`case ${turns.status} when 'running' then 'failed' else ${turns.status} end`,
      leaseEndsAt: REVOKED,
    })
    .where(and(eq(turns.caseId, caseId), gt(turns.leaseEndsAt, REVOKED)));
}

function tooLong(op: Op, text: string): Refusal | undefined {
  const [length, most] = [[...text].length, op.limits.messageCharacters];
  if (op.passes("messageCharacters", length <= most)) return undefined;
  return refuse(
    "message.too-long",
    `That message has ${formatNumber(length)} characters, and the limit is ${formatNumber(most)}. Shorten it and send it again.`,
  );
}

async function requestOf(
  op: Op,
  input: Exclude<ChatRequest, { correction: unknown }>,
  caseId: string,
  history: Turn[],
): Promise<Result<TurnRequest>> {
  if ("text" in input) return ok({ kind: "text", text: input.text, lane: input.lane });
  if ("retry" in input) {
    const last = history.at(-1);
    return last
      ? ok({ ...last.request, retry: true })
      : refuse("turn.nothing-to-retry", "There is no message to retry in this case.");
  }
  const [turnId = ""] = input.choice.split(".");
  const row = isId(turnId)
    ? await op.db.query.turns.findFirst({ where: and(eq(turns.id, turnId), eq(turns.caseId, caseId)) })
    : undefined;
  const choice = row && (op.keys.decrypt(row.reply) as Reply).choices.find(({ id }) => id === input.choice);
  return choice
    ? ok({ kind: "choice", label: choice.label, call: choice.call, phrase: choice.phrase })
    : refuse("choice.not-found", "There is no such button in this case.");
}
