import { and, eq, gt } from "drizzle-orm";
import { accounts, turns } from "@/db/schema";
import { isId } from "@/lib/base/is-id";
import { ok, type Result } from "@/lib/base/result";
import { loadCase, NO_SUCH_CASE } from "@/lib/desk/cases/case";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { type PageGroup, type Poll, readVersions } from "@/lib/kernel/operation/page-versions";
import { readable } from "@/lib/records/accounts/readable";

/** What a page follows, and the version that it shows. */
export interface Watch {
  watch: string;
  version: string;
}

export interface Versions {
  /** Of the navigation, with its counts and its list of cases. */
  frame: number;
  /** Of what the page shows. */
  page: string;
  /** A reply is being written in the case. */
  running: boolean;
}

/**
 * What an open page polls, and reads before its content, so that whatever commits in between shows as a newer
 * version. `watch` is `case:<id>`, `account:<id>`, `cases`, `accounts`, `inbox`, `admin`, `workers`, `bulk` or nothing. It leaves no record.
 */
export const pageVersion = operation(
  { name: "page.version", needs: "sign-in", kind: "read", audit: "optional" },
  async (op, watch: string): Promise<Result<Versions & { follows: Omit<Poll, "signInId" | "told"> }>> => {
    const [kind, id = ""] = watch.split(":");
    const inCase = kind === "case" && op.may({ action: "case.work" }) ? await loadCase(op, id) : undefined;
    if (kind === "case" && !inCase) return NO_SUCH_CASE;

    const oversees = op.may({ action: "case.oversee" });
    const frame: PageGroup[] = [`user:${op.principal.id}`, ...(oversees ? ["inbox" as const] : [])];
    const page: PageGroup[] = await accountTopics(op, inCase?.subjectId ?? (kind === "account" ? id : ""));
    if ((kind === "cases" && oversees) || (kind === "accounts" && op.may({ action: "account.search" })))
      page.push(kind);
    if (kind === "admin" && op.may({ action: "workspace.manage" })) page.push(kind);
    if (kind === "workers" && (op.may({ action: "workspace.manage" }) || op.may({ action: "case.work" })))
      page.push(kind);
    if (kind === "bulk" && op.may({ action: "case.work" })) page.push(kind);
    // A card shows how its account and its worker stand now.
    if (kind === "inbox" && op.may({ action: "case.work" })) page.push("accounts", "customers", "workers");
    if (kind === "accounts" || kind === "account" || inCase?.subjectId) page.push("customers");
    const versionOf = await readVersions(op.db, [...frame, ...page]);

    // A lease that runs out changes no row, so it is asked about apart.
    const replying = and(eq(turns.caseId, id), eq(turns.status, "running"), gt(turns.leaseEndsAt, op.now()));
    const running = inCase !== undefined && (await op.db.$count(turns, replying)) > 0;
    return ok({
      frame: versionOf(...frame),
      page: `${inCase?.version ?? 0}.${versionOf(...page)}`,
      running,
      follows: { frame, page, caseId: inCase?.id },
    });
  },
);

/** An account that the actor may not read stands still, like one that does not exist. */
async function accountTopics(op: Op, id: string): Promise<PageGroup[]> {
  const found = isId(id) && (await op.db.$count(accounts, and(eq(accounts.id, id), await readable(op))));
  return found ? [`account:${id}`] : [];
}
