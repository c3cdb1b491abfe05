import type { Money } from "@/lib/base/money/money";
import type { Reading } from "@/lib/domain/credits/ports";
import type { Credit } from "@/lib/domain/credits/state";
import type { TermSource } from "@/lib/domain/entitlements/account-facts";
import type { Value } from "@/lib/domain/features";

/** What a change did to a row. A changed one kept its end. A dropped one had not begun, and is deleted. */
export type RowVerb = "created" | "extended" | "ended" | "changed" | "dropped";

/** A row as a change left it. */
interface Written {
  changeId: string;
  accountId: string;
  startsAt: string | null;
  endsAt: string | null;
}

/** Everything that the chain can say. Ids, codes and numbers only: no personal data and no free text. */
export type AuditEvent =
  | { type: "refused"; code: string }
  | { type: "database.migrated"; position: number; hash: string }
  | { type: "policy.activated"; version: string }
  | { type: "command.run"; command: string }
  /** For rows that no other record of the operation vouches for. */
  | { type: "rows.written" }
  | { type: "workspace.demo-loaded"; users: number; accounts: number }
  | { type: "workspace.setup-link-issued" }
  | { type: "workspace.secret-rotated" }
  | { type: "workspace.backed-up"; rows: number }
  | { type: "workspace.restored"; backedUpAt: string; rows: number }
  | { type: "workspace.sign-in-rules-set"; passwordsOff: boolean; secondFactorRequired: boolean }
  | { type: "workspace.time-zone-set"; timeZone: string }
  /** Null is back to the default. The version is the one in force from here on. */
  | { type: "limits.changed"; changed: Record<string, number | null>; policyVersion: string }
  | { type: `user.${"created" | "invited" | "joined" | "deactivated" | "reactivated"}`; userId: string }
  | {
      type: `user.${"password-set" | "password-reset" | "second-factor-set" | "second-factor-removed"}`;
      userId: string;
    }
  | { type: "user.recovery-code-used" | "user.recovery-codes-renewed"; userId: string }
  | { type: "user.roles-set"; userId: string; roles: { role: string; endsAt: string | null }[]; level: number }
  | { type: "user.signed-in"; userId: string; signInId: string; method: string }
  | { type: "user.code-passed"; signInId: string }
  | { type: "user.signed-out"; userId: string; signInId: string }
  | { type: "person.looked-up" | "person.exported"; personId: string }
  | { type: "person.erased"; personId: string; cases: number }
  | { type: "person.allowed-again" }
  | { type: "account.searched"; accountIds: string[] }
  | { type: "account.exported"; accounts: number }
  | { type: "account.list-saved"; listId: string; accounts: number }
  | { type: "view.saved"; viewId: string; shared: boolean; watched: boolean }
  | { type: `webhook.${"endpoint-gone" | "endpoint-switched-on" | "secret-rotated"}`; endpointId: string }
  | { type: "view.deleted"; viewId: string }
  | {
      type: `bulk.${"prepared" | "edited" | "confirmed" | "approved" | "denied" | "canceled" | "expired" | "stopped" | "resumed" | "done" | "exported"}`;
      bulkId: string;
      kind: string;
      /** Those that it would change, or has. */
      accounts: number;
    }
  /** One account's part of a bulk change, in place of its preparation, confirmation and approval. */
  | {
      type: "change.from-bulk";
      changeId: string;
      accountId: string;
      bulkId: string;
      authorId: string;
      approverId: string;
    }
  /** An explicit look-up, recorded every time. */
  | { type: "account.read"; accountId: string; feature?: string; personId?: string; asOf?: string }
  /** A page showed the account. Recorded once per user and account in 15 minutes. */
  | { type: "account.viewed"; accountId: string }
  | { type: "case.opened"; caseId: string }
  | { type: "case.subject-set"; caseId: string; accountId: string }
  | { type: "case.contact-set"; caseId: string; personId: string }
  | { type: "case.contact-verified" | "case.verification-failed"; caseId: string; personId: string; method: string }
  | { type: "case.reassigned"; caseId: string; assigneeId: string }
  | { type: "case.released"; caseId: string }
  | { type: "case.cleared"; caseId: string; why: "retention" | "erasure" }
  | { type: "case.closed"; caseId: string; outcome: string }
  | { type: "turn.started" | "turn.stopped"; caseId: string; turnId: string }
  | {
      type: `change.${"prepared" | "awaiting-approval" | "upcoming" | "paying" | "applied" | "unpaid" | "refused" | "canceled" | "replaced" | "stale" | "expired"}`;
      changeId: string;
      caseId: string;
      accountId: string;
      kind: string;
      /** Who asked for it, when it is prepared. Null is the representative's own initiative. */
      contactId?: string | null;
      unmet?: string[];
    }
  | {
      type: `approval.${"approved" | "approved-less" | "denied" | "sent-back"}`;
      changeId: string;
      caseId: string;
      accountId: string;
    }
  | { type: "change.undone"; changeId: string; accountId: string; undoId: string }
  | (Written & { type: `block.${"placed" | "lifted"}`; blockId: string; feature: string })
  | { type: "account.parent-set"; changeId: string; accountId: string; parentId: string | null }
  | { type: "account.followed-parent"; accountId: string; parentId: string }
  | { type: "account.merged"; changeId: string; accountId: string; intoId: string }
  | { type: "account.attributes-set"; accountId: string; keys: string[] }
  | { type: `attribute.${"defined" | "removed"}`; key: string }
  | { type: `note.${"added" | "pinned" | "unpinned" | "deleted"}`; noteId: string; accountId: string }
  | { type: "stripe.writes-set"; on: boolean }
  | (Written & {
      type: `grant.${"created" | "extended" | "changed" | "revoked"}`;
      grantId: string;
      feature: string;
      quantity: number | null;
      value?: Value;
    })
  | (Written & {
      type: `term.${RowVerb}`;
      termId: string;
      plan: string;
      source: TermSource;
      seats: number | null;
      canceled: boolean;
    })
  | (Written & { type: `add-on.${RowVerb}`; addOnId: string; addOn: string })
  | (Written & {
      type: `membership.${RowVerb}`;
      membershipId: string;
      personId: string;
      roles: string[];
    })
  | (Written & { type: `plan-version.${"left" | "kept"}`; plan: string; version: number })
  | { type: "plan-version.emptied"; plan: string; version: number; accounts: number }
  | { type: "usage.corrected"; accountId: string; feature: string; before: number | null; after: number }
  | { type: "grant.expired"; grantId: string; accountId: string; endsAt: string }
  | { type: "term.expired"; termId: string; accountId: string; endsAt: string }
  | { type: "schedule.set"; changeId: string; accountId: string; plan: string | null; at: string }
  | { type: "schedule.cleared"; changeId: string; accountId: string }
  | (Omit<Written, "changeId"> & { type: "hold.placed" | "hold.released"; holdId: string })
  | { type: "credit-policy.changed"; version: number; windowDays: number; currencies: object }
  | (Money & { type: "claim.opened"; accountId: string; claim: string; receiptId: string })
  | { type: "claim.withdrawn"; accountId: string; claim: string }
  | (Reading & { type: "credit.read" })
  | (Money & { type: `credit.${Credit["state"]}`; changeId: string; accountId: string; key: string; ledger: string })
  | (Money & { type: "credit.owed"; accountId: string; key: string })
  | (Money & { type: "customer.receipt-written"; accountId: string; receiptId: string; version: number })
  | { type: "handbook.drafted" | "handbook.published"; pageId: string; visibility: string }
  | { type: "handbook.unpublished" | "handbook.deleted"; pageId: string }
  | { type: "job.retried"; jobId: string }
  | { type: "catalog.applied"; version: number; accounts: number; kept?: string[] }
  | { type: "alias.proposed" | "alias.accepted" | "alias.dismissed"; feature: string }
  | { type: "import.tried"; kind: string; rows: number }
  /** One for each thousand rows. */
  | {
      type: "import.merged";
      importId: string;
      kind: string;
      rows: number;
      created: number;
      updated: number;
      unchanged: number;
    }
  | { type: "customer.account-written"; accountId: string; seatsInUse?: number | null }
  /** Null roles end the membership. */
  | { type: "customer.person-written"; personId: string; accountId?: string; roles?: string[] | null }
  | { type: "customer.subscription-written"; accountId: string; plan?: string; status: string }
  | { type: "stripe.applied"; accountIds: string[] }
  | { type: "stripe.mode-retired"; livemode: boolean; subscriptions: number; receipts: number }
  | { type: "stripe.sync-requested" }
  | { type: "stripe.price-mapped"; priceId: string; plan?: string; addOn?: string; quantityIsSeats: boolean }
  | { type: "stripe.customer-linked" | "stripe.customer-unlinked"; customerId: string; accountId: string }
  | { type: "stripe.accounts-created"; customers: number }
  | { type: "worker.hired" | "worker.changed"; workerId: string; settings: object }
  | { type: "worker.paused"; workerId: string; runIds: string[] }
  | { type: "worker.resumed" | "worker.dismissed"; workerId: string }
  /** Costs are in millionths of a dollar. */
  | { type: "run.queued"; workerId: string; runId: string; trigger: string; reserved: number }
  | { type: "run.ended"; workerId: string; runId: string; state: string; cost: number }
  | { type: `offer.${"accepted" | "rejected" | "lapsed"}`; workerId: string; caseId: string }
  /** A token for MCP also has an owner, an end and its tools. */
  | { type: "key.created"; keyId: string; scopes: string[]; ownerId?: string; endsAt?: string; tools?: string[] }
  | { type: "key.revoked"; keyId: string }
  | { type: `webhook.endpoint-${"added" | "removed"}`; endpointId: string }
  | { type: "webhook.replayed"; deliveries: number }
  | { type: "audit.read" | "audit.report-read" }
  | { type: "audit.exported"; format: "chain" | "csv"; entries?: number }
  | { type: "audit.proved"; seq: number }
  | { type: "policy.replayed"; decisions: number; different: number }
  | { type: "audit.verified"; entries: number; intact: boolean };

/** Follows the actor's name. A new event fails the type check until it has its words here. */
export const EVENT_PHRASES: Record<AuditEvent["type"], string> = {
  refused: "was refused",
  "database.migrated": "migrated the database",
  "policy.activated": "put a set of policies in force",
  "policy.replayed": "tried a set of policies on past decisions",
  "command.run": "ran a command",
  "rows.written": "wrote rows",
  "workspace.demo-loaded": "loaded the demo workspace",
  "workspace.setup-link-issued": "issued the first admin's link",
  "user.created": "created a user",
  "user.signed-in": "signed in",
  "user.code-passed": "gave their one-time code",
  "user.signed-out": "ended a sign-in",
  "user.invited": "invited a user",
  "user.joined": "accepted an invitation",
  "user.roles-set": "set a user's roles",
  "user.deactivated": "deactivated a user",
  "user.reactivated": "reactivated a user",
  "user.password-set": "set a password",
  "user.password-reset": "reset a user's password",
  "user.second-factor-set": "set up a second factor",
  "user.second-factor-removed": "removed a second factor",
  "user.recovery-code-used": "used a recovery code",
  "user.recovery-codes-renewed": "made new recovery codes",
  "workspace.backed-up": "made a backup",
  "workspace.restored": "restored the workspace from a backup",
  "workspace.secret-rotated": "changed the workspace's secret",
  "workspace.sign-in-rules-set": "changed how users sign in",
  "workspace.time-zone-set": "changed the workspace's time zone",
  "limits.changed": "changed limits",
  "person.looked-up": "looked up what is held on a person",
  "person.exported": "exported what is held on a person",
  "person.erased": "erased a person",
  "person.allowed-again": "allowed an erased person to be loaded again",
  "account.searched": "searched the accounts",
  "account.exported": "exported a list of accounts",
  "account.list-saved": "pasted a list of accounts",
  "view.saved": "saved a view",
  "view.deleted": "deleted a view",
  "bulk.prepared": "prepared a bulk change",
  "bulk.edited": "changed the accounts of a bulk change",
  "bulk.confirmed": "sent a bulk change for approval",
  "bulk.approved": "approved a bulk change",
  "bulk.denied": "denied a bulk change",
  "bulk.canceled": "canceled a bulk change",
  "bulk.expired": "let a bulk change expire",
  "bulk.stopped": "stopped a bulk change",
  "bulk.resumed": "resumed a bulk change",
  "bulk.done": "finished a bulk change",
  "bulk.exported": "exported the rows of a bulk change",
  "change.from-bulk": "took up an account of a bulk change",
  "account.read": "looked up an account",
  "account.viewed": "saw an account",
  "case.opened": "opened a case",
  "case.subject-set": "set a case's subject",
  "case.contact-set": "set a case's contact",
  "case.contact-verified": "verified a contact",
  "case.verification-failed": "recorded a failed verification",
  "case.reassigned": "reassigned a case",
  "case.released": "gave a case back to the approvers",
  "case.cleared": "deleted a case's conversation",
  "case.closed": "closed a case",
  "turn.started": "sent a message",
  "turn.stopped": "stopped a reply",
  "change.prepared": "prepared a change",
  "change.awaiting-approval": "confirmed a change that needs approval",
  "change.upcoming": "set a change to start later",
  "change.undone": "undid a change",
  "approval.approved-less": "approved less than was asked",
  "approval.sent-back": "sent a request back with a question",
  "block.placed": "blocked a feature",
  "block.lifted": "lifted a block",
  "account.parent-set": "changed an account's parent",
  "account.followed-parent": "passed a contract on to a child",
  "account.merged": "merged a duplicate into another account",
  "account.attributes-set": "set an account's attributes",
  "attribute.defined": "defined an attribute",
  "attribute.removed": "removed an attribute",
  "note.added": "added a note",
  "note.pinned": "pinned a note",
  "note.unpinned": "unpinned a note",
  "note.deleted": "deleted a note",
  "stripe.writes-set": "set whether changes are made in Stripe",
  "change.paying": "let a credit or a change go to billing",
  "change.unpaid": "ended a credit as not paid",
  "change.applied": "applied a change",
  "change.refused": "had a change end as refused",
  "change.canceled": "canceled a change",
  "change.replaced": "replaced a prepared change",
  "change.stale": "found a change out of date",
  "change.expired": "expired a request that nobody decided",
  "approval.approved": "approved a request",
  "approval.denied": "denied a request",
  "grant.created": "gave a grant",
  "grant.extended": "extended a grant",
  "grant.changed": "changed a grant",
  "grant.revoked": "ended a grant",
  "grant.expired": "recorded the end of a grant",
  "term.created": "started a term",
  "term.extended": "extended a term",
  "term.changed": "changed a term",
  "term.ended": "ended a term",
  "term.dropped": "removed a term that had not begun",
  "term.expired": "recorded the end of a term",
  "add-on.created": "added an add-on",
  "add-on.extended": "extended an add-on",
  "add-on.changed": "changed an add-on",
  "add-on.ended": "ended an add-on",
  "add-on.dropped": "removed an add-on that had not begun",
  "membership.created": "set a member's roles",
  "membership.extended": "extended a membership",
  "membership.changed": "changed a membership",
  "membership.ended": "ended a member's former roles",
  "membership.dropped": "removed roles that had not begun",
  "plan-version.left": "moved an account to its plan's current version",
  "plan-version.kept": "gave an account an earlier version of its plan",
  "plan-version.emptied": "moved all accounts off an earlier version of a plan",
  "usage.corrected": "corrected a count of use",
  "schedule.set": "scheduled a downgrade or a cancellation",
  "schedule.cleared": "cleared an account's schedule",
  "hold.placed": "put an account on hold",
  "hold.released": "released a hold",
  "credit-policy.changed": "changed the credit policy",
  "claim.opened": "opened a claim",
  "claim.withdrawn": "withdrew a claim",
  "credit.read": "read what a credit rests on",
  "credit.queued": "queued a credit",
  "credit.sending": "began to send a credit",
  "credit.uncertain": "marked a credit as uncertain",
  "credit.review": "stopped a credit for review",
  "credit.paid": "completed a credit",
  "credit.unpaid": "settled a credit as not paid",
  "credit.owed": "recorded a credit as owed",
  "customer.receipt-written": "wrote a receipt",
  "handbook.drafted": "saved a draft of a handbook page",
  "handbook.published": "published a handbook page",
  "handbook.unpublished": "unpublished a handbook page",
  "handbook.deleted": "deleted a handbook page",
  "job.retried": "retried a failed job",
  "catalog.applied": "applied a version of the catalog",
  "alias.proposed": "proposed an alias for a feature",
  "alias.accepted": "accepted an alias for a feature",
  "alias.dismissed": "dismissed an alias for a feature",
  "import.tried": "tried an import, which changed nothing",
  "import.merged": "imported a batch of rows",
  "customer.account-written": "wrote an account",
  "customer.person-written": "wrote a person or a membership",
  "customer.subscription-written": "wrote a subscription",
  "stripe.mode-retired": "retired what Stripe's other mode gave",
  "stripe.customer-unlinked": "unlinked a Stripe customer",
  "stripe.applied": "brought accounts in line with Stripe",
  "stripe.sync-requested": "asked for a comparison with Stripe",
  "stripe.price-mapped": "mapped a Stripe price",
  "stripe.customer-linked": "linked a Stripe customer to an account",
  "stripe.accounts-created": "made accounts for Stripe customers",
  "worker.hired": "hired an AI worker",
  "worker.changed": "changed an AI worker's settings",
  "worker.paused": "paused an AI worker",
  "worker.resumed": "resumed an AI worker",
  "worker.dismissed": "dismissed an AI worker",
  "run.queued": "started an AI worker's run",
  "run.ended": "recorded the end of an AI worker's run",
  "offer.accepted": "accepted an AI worker's work",
  "offer.rejected": "rejected an AI worker's proposal",
  "offer.lapsed": "let an AI worker's work lapse",
  "key.created": "created an API key",
  "key.revoked": "revoked an API key",
  "webhook.endpoint-added": "added a webhook endpoint",
  "webhook.endpoint-removed": "removed a webhook endpoint",
  "webhook.endpoint-gone": "switched off a webhook endpoint that said it is gone",
  "webhook.endpoint-switched-on": "switched a webhook endpoint on",
  "webhook.secret-rotated": "gave a webhook endpoint a new secret",
  "webhook.replayed": "sent webhooks again",
  "audit.read": "read the audit log",
  "audit.report-read": "read the report",
  "audit.exported": "exported the audit log",
  "audit.proved": "took the proof of an entry",
  "audit.verified": "verified the audit chain",
};
