import { eq, sql } from "drizzle-orm";
import { signIns, users } from "@/db/schema";
import { statement } from "@/db/statement";
import { ok, refuse } from "@/lib/base/result";
import { later, MINUTE } from "@/lib/base/time/span";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { ownWorkers } from "@/lib/staff/workers/worker";

const NO_SIGN_IN = refuse("sign-in.none", "There is no sign-in to resume.");

const readUser = statement("sign-in-user", (db) =>
  db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(eq(users.id, sql.placeholder("id"))),
);

const markSeen = statement("sign-in-seen", (db) =>
  db
    .update(signIns)
    .set({ lastSeenAt: sql`${sql.placeholder("now")}` })
    .where(eq(signIns.id, sql.placeholder("signInId"))),
);

/** Starts the idle limit anew for the actor's sign-in, at most once a minute. */
export async function markActive(op: Op): Promise<void> {
  const { who } = op.actor;
  if (who.kind === "user" && op.lastSeenAt && op.lastSeenAt < later(op.now(), -MINUTE))
    await markSeen(op.db, { signInId: who.signInId, now: op.now() });
}

/** Counts a request against the idle limit, if its sign-in still holds. */
export const keepSignIn = operation(
  { name: "user.resume", needs: "sign-in", kind: "read", audit: "optional" },
  async (op) => {
    const { who } = op.actor;
    if (who.kind !== "user" || !who.signInId) return NO_SIGN_IN;
    await markActive(op);
    return ok(null);
  },
);

/** Says who is signed in and which parts of the product are theirs. With `active`, it counts against the idle limit. */
export const resumeSignIn = operation(
  { name: "user.resume", needs: "sign-in", kind: "read", audit: "optional" },
  async (op, { active }: { active: boolean }) => {
    const { who } = op.actor;
    if (who.kind !== "user" || !who.signInId) return NO_SIGN_IN;

    const [[user], placedWith] = await Promise.all([
      readUser(op.db, { id: who.id }),
      ownWorkers(op),
      active && markActive(op),
    ]);
    if (!user) return NO_SIGN_IN;
    const isPlaced = placedWith.length > 0;
    const workCases = op.may({ action: "case.work" });
    const oversee = op.may({ action: "case.oversee" });
    const manageWorkspace = op.may({ action: "workspace.manage" });
    return ok({
      id: user.id,
      name: user.name,
      roles: op.principal.roles,
      level: op.principal.level,
      may: {
        workCases,
        getNotices: workCases || manageWorkspace,
        readHandbook: op.principal.roles.length > 0,
        oversee,
        useInbox: isPlaced || oversee,
        seeWorkers: isPlaced || manageWorkspace,
        searchAccounts: op.may({ action: "account.search" }),
        readAudit: op.may({ action: "audit.read" }),
        manageWorkspace,
      },
    });
  },
);
