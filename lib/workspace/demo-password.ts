import { eq, inArray } from "drizzle-orm";
import { DEMO_PASSWORD } from "@/db/demo/users";
import { signIns, users, workspace } from "@/db/schema";
import { operation } from "@/lib/operation/operation";
import { ok } from "@/lib/operation/result";
import { hashPassword, passwordMatches } from "@/lib/sign-in/passwords";
import { endSignIns } from "@/lib/sign-in/sign-ins";

/** Gives the demo's users the password that the settings name, or the published one. Says whether this is the demo. */
export const alignDemoPassword = operation(
  { name: "workspace.align-demo-password", needs: "workspace.manage", kind: "write", audit: "optional" },
  async (op) => {
    const { demo, demoPasswordHash: was } = op.rules;
    const password = op.actor.workspace.settings.DEMO_PASSWORD ?? DEMO_PASSWORD;
    if (!was || (await passwordMatches(was, password))) return ok({ demo });

    const passwordHash = await hashPassword(password);
    await op.db.update(workspace).set({ demoPasswordHash: passwordHash });
    const changed = await op.db.update(users).set({ passwordHash }).where(eq(users.passwordHash, was)).returning();
    for (const { id } of changed) op.record({ type: "user.password-set", userId: id });
    await endSignIns(
      op,
      inArray(
        signIns.userId,
        changed.map(({ id }) => id),
      ),
    );
    return ok({ demo });
  },
);
