import { and, eq, gt, isNull, or, type Placeholder, type SQL, sql } from "drizzle-orm";
import { batched } from "@/db/batched";
import type { Database } from "@/db/database";
import { apiKeys, signIns, userRoles, users, workerRuns, workers, workspace } from "@/db/schema";
import { statement } from "@/db/statement";
import type { Principal } from "@/lib/domain/policy";
import { type Rules, rulesOf } from "@/lib/kernel/workspace/rules";
import { type KeyClaim, tokenOf, type Who } from "./actor";
import { type Lapse, lapseOf } from "./lapse";
import { catalogStamp } from "./load-catalog";

export interface Caller {
  rules: Rules;
  /** Of the catalog that was in force just then. */
  catalogStamp: string | null;
  /** Undefined for a visitor, a revoked key, a deactivated user, a paused worker or a sign-in that is over. */
  principal?: Principal;
  /** The limit that ended their sign-in. */
  lapse?: Lapse;
  /** They have yet to pass the second factor, and until then hold no role. */
  owesCode?: boolean;
  timeZone?: string;
  /** When their sign-in last counted as active. */
  lastSeenAt?: Date;
}

const BUILT_IN: Partial<Record<Who["kind"], Principal>> = {
  system: { id: "system", roles: [], level: 0 },
  operator: { id: "operator", roles: ["admin", "auditor"], level: 0, scopes: ["entitlements:read"] },
};

export const roleHolds = (now: Date | Placeholder): SQL | undefined =>
  or(isNull(userRoles.endsAt), gt(userRoles.endsAt, now));

/** A token for MCP that is neither revoked nor past its end. */
export const isGoodToken = ({ id, hash }: KeyClaim, now: Date): SQL | undefined =>
  and(eq(apiKeys.id, id), eq(apiKeys.hash, hash), isNull(apiKeys.revokedAt), gt(apiKeys.expiresAt, now));

// A caller is loaded by one of these four, each of which reads the workspace's rules as well.

const given = sql.placeholder;
const COMMON = { rules: workspace, catalogStamp };

const readNobody = statement("caller-nobody", (db) => db.select(COMMON).from(workspace));

const selectKeys = statement("caller-keys", (db) =>
  db
    .select({ ...COMMON, key: { id: apiKeys.id, hash: apiKeys.hash, scopes: apiKeys.scopes } })
    .from(workspace)
    .leftJoin(
      apiKeys,
      and(sql`${apiKeys.id} = any(${given("ids")}::uuid[])`, isNull(apiKeys.revokedAt), isNull(apiKeys.expiresAt)),
    ),
);

/** A product asks on each of its own requests, so many come at once. */
const readKeys = batched((db, asking: { id: string; now: string }[]) =>
  selectKeys(db, { ids: [...new Set(asking.map(({ id }) => id))], now: asking.at(-1)?.now }),
);

const readWorker = statement("caller-worker", (db) => {
  const { skills, accounts, restricted } = workers;
  const isOwn = and(eq(workerRuns.id, given("runId")), eq(workerRuns.workerId, given("id")));
  return db
    .select({ ...COMMON, worker: { skills, accounts, restricted }, run: workerRuns.id })
    .from(workspace)
    .leftJoin(workers, and(eq(workers.id, given("id")), isNull(workers.pausedAt)))
    .leftJoin(workerRuns, and(isOwn, eq(workerRuns.state, "running")));
});

const readUser = statement("caller-user", (db) => {
  const [{ level, timeZone, totpStep }, { startedAt, lastSeenAt, passedCode, method }] = [users, signIns];
  return db
    .select({
      ...COMMON,
      user: { level, timeZone, totpStep },
      signIn: { startedAt, lastSeenAt, passedCode, method },
      role: userRoles.role,
    })
    .from(workspace)
    .leftJoin(users, and(eq(users.id, given("id")), isNull(users.deactivatedAt)))
    .leftJoin(signIns, and(eq(signIns.id, given("signInId")), eq(signIns.userId, given("id")), isNull(signIns.endedAt)))
    .leftJoin(userRoles, and(eq(userRoles.userId, given("id")), roleHolds(given("now"))));
});

/** The actor's present rights and the workspace's present rules, read afresh. A token narrows its owner's rights. */
export async function loadCaller(db: Database, who: Who, now: Date): Promise<Caller> {
  const { principal, ...caller } = await loadOwnRights(db, who, now);
  const claim = tokenOf(who);
  if (!claim || !principal) return { ...caller, principal };
  const owned = eq(who.kind === "user" ? apiKeys.userId : apiKeys.workerId, principal.id);
  const token = await db.query.apiKeys.findFirst({ where: and(isGoodToken(claim, now), owned) });
  const tools = token?.tools?.filter((tool) => principal.tools?.includes(tool) ?? true);
  return { ...caller, principal: tools && { ...principal, tools } };
}

async function loadOwnRights(db: Database, who: Who, now: Date): Promise<Caller> {
  const values = { signInId: null, runId: null, ...who, now: now.toISOString() };
  if (who.kind === "user") return userIn(await readUser(db, values), who, now);
  if (who.kind === "worker") {
    const row = firstOf(await readWorker(db, values));
    const { worker, run } = row;
    const common = commonIn(row);
    if (!worker || !(run || who.token)) return common;
    const accounts = worker.accounts.length > 0 ? worker.accounts : undefined;
    const level = worker.restricted ? 2 : 0;
    return { ...common, principal: { id: who.id, roles: ["worker"], level, tools: worker.skills, accounts } };
  }
  if (who.kind === "key") {
    const rows = await readKeys(db, { id: who.id, now: values.now });
    const scopes = rows.find(({ key }) => key?.id === who.id && key.hash === who.hash)?.key?.scopes;
    return { ...commonIn(firstOf(rows)), principal: scopes && { id: who.id, roles: [], level: 0, scopes } };
  }
  return { ...commonIn(firstOf(await readNobody(db, values))), principal: BUILT_IN[who.kind] };
}

function userIn(
  rows: Awaited<ReturnType<typeof readUser>>,
  { id, signInId }: Who & { kind: "user" },
  now: Date,
): Caller {
  const { user, signIn } = firstOf(rows);
  const common = commonIn(firstOf(rows));
  const { rules } = common;
  const lapse = signIn ? lapseOf(signIn, rules.limits, now) : undefined;
  const isOver = signIn ? lapse || (signIn.method === "password" && rules.passwordsOff) : signInId;
  if (!user || isOver) return { ...common, lapse };

  const owesCode = signIn?.passedCode === false && (user.totpStep !== null || rules.secondFactorRequired);
  const roles = owesCode ? [] : rows.flatMap(({ role }) => role ?? []);
  const principal = principalOf(id, roles, user.level);
  return { ...common, owesCode, principal, lastSeenAt: signIn?.lastSeenAt, timeZone: user.timeZone ?? undefined };
}

function firstOf<Row>([first]: Row[]): Row {
  if (!first) throw new Error("The workspace's row is missing");
  return first;
}

/** What a row says of the workspace, whoever is asking. */
function commonIn({ rules, catalogStamp }: Awaited<ReturnType<typeof readNobody>>[number]): Caller {
  return { rules: rulesOf(rules), catalogStamp };
}

/** A level counts only while its user is a representative. */
export function principalOf(id: string, roles: Principal["roles"], level: number): Principal {
  return { id, roles, level: roles.includes("representative") ? level : 0 };
}
