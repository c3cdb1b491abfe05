import type { Proposer } from "@/lib/desk/workers/scope";
import type { Principal } from "@/lib/domain/policy";

/** On whose behalf, and with whose rights, a change is made. */
export interface Authority {
  /** Null for the representative's own initiative. */
  contactId: string | null;
  contactVerified: boolean;
  approved?: boolean;
  /** Whose rights count, if not the actor's. An approval goes by the confirmer's. */
  rightsOf?: Principal;
  /** For a worker's proposal, whose scope counts besides. */
  proposer?: Proposer;
  /** That of a stored change, which does not come before itself among the upcoming ones. */
  position?: number;
}
