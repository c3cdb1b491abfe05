import { and, desc, gte, isNotNull, ne, or, sql } from "drizzle-orm";
import { securityEvents } from "@/db/schema";
import { operation } from "@/lib/operation/operation";
import { ok, type ValueOf } from "@/lib/operation/result";
import { count } from "@/lib/text/phrases";
import { DAY, later } from "@/lib/time/span";
import { userNames } from "@/lib/users/colleagues";
import { actorNamer, idIn } from "./actors";
import { eventPhrase, refusalPhrase, SECURITY_KINDS, type SecurityEvent, sizeOf } from "./kinds";

const MOST_EVENTS = 1000;

export interface ActorEvents {
  actor: string;
  name: string;
  userId?: string;
  flagged: boolean;
  /** "3 refusals", and so on for each kind. */
  totals: string[];
  /** The latest first. */
  hours: { id: string; what: string; about: string[]; at: Date; flagged: boolean }[];
}

export type SecurityView = ValueOf<typeof viewSecurity>;

/** By actor, those past a threshold first. Look-ups are the job itself, and show only when they are in bulk. */
export const viewSecurity = operation(
  { name: "security.view", needs: "workspace.manage", kind: "read", audit: "optional" },
  async (op, { days }: { days: number }) => {
    const { hour, kind, flaggedAt, lastAt } = securityEvents;
    const events = await op.db
      .select()
      .from(securityEvents)
      .where(and(gte(hour, later(op.now(), -days * DAY)), or(ne(kind, "look-ups"), isNotNull(flaggedAt))))
      .orderBy(sql`${flaggedAt} is null`, desc(lastAt))
      .limit(MOST_EVENTS);
    const nameOf = await actorNamer(op, events);
    const changed = await userNames(
      op,
      events.flatMap((event) => (event.kind === "role-changes" ? event.subjects : [])),
    );
    // An admin reads no accounts, so look-ups are told by their number alone.
    const about = ({ kind, subjects }: SecurityEvent) =>
      kind === "look-ups"
        ? []
        : [...new Set(subjects.flatMap((subject) => changed.get(subject) ?? refusalPhrase(subject) ?? []))];

    const actors = new Map<string, ActorEvents>();
    for (const event of events) {
      const { id, actor, lastAt: at } = event;
      const flagged = event.flaggedAt !== null;
      const own: ActorEvents = actors.get(actor) ?? {
        actor,
        name: nameOf(event),
        userId: idIn(actor, "user"),
        flagged,
        totals: [],
        hours: [],
      };
      own.hours.push({ id, what: eventPhrase(event), about: about(event), at, flagged });
      actors.set(actor, own);
    }
    for (const { actor, hours, totals } of actors.values()) {
      hours.sort((a, b) => Number(b.at) - Number(a.at));
      for (const [kind, { one }] of Object.entries(SECURITY_KINDS)) {
        const total = events.reduce(
          (sum, event) => sum + (event.actor === actor && event.kind === kind ? sizeOf(event) : 0),
          0,
        );
        if (total > 0) totals.push(count(total, one));
      }
    }
    return ok({ actors: [...actors.values()], isCut: events.length === MOST_EVENTS, wording: await op.wording() });
  },
);
