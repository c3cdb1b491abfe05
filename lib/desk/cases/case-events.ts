import type { changes } from "@/db/schema";
import type { Outcome, VerificationMethod } from "./labels";

/** A line of a case's timeline. It holds ids alone, and the words are made from stored facts when it is shown. */
export type CaseEvent =
  | { type: "subject-set"; accountId: string }
  | { type: "contact-set"; personId: string }
  | { type: "verification"; personId: string; method: VerificationMethod; passed: boolean }
  | { type: "reassigned"; assigneeId: string }
  /** Taken from an assignee who no longer works cases. */
  | { type: "released"; assigneeId: string }
  /** A worker opened the case, or a user took it over from one. */
  | { type: "offered" | "taken"; workerId: string }
  | { type: "cleared"; why: "retention" | "erasure" }
  | { type: "closed"; outcome: Outcome }
  /** Prepared outside the conversation, from a form or a card. */
  | { type: "change-prepared"; changeId: string }
  | {
      type: "change-settled";
      changeId: string;
      state: Exclude<(typeof changes.$inferSelect)["state"], "prepared" | "replaced">;
      verdict?: "approved" | "denied";
      wasUpcoming?: true;
    };

/** As it is stored. With no user, a timer did it. */
export type StoredEvent = CaseEvent & { userId: string | null };
