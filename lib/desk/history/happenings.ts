import { isEmpty, isoSpan, type Span } from "@/lib/base/time/span";
import type { ChangeState } from "@/lib/desk/changes/change";
import type { RequestOutline } from "@/lib/domain/changes/request";
import {
  type AccountFacts,
  grantSpan,
  type Membership,
  outlineOfGrant,
  statedEnd,
  type Term,
} from "@/lib/domain/entitlements/account-facts";
import { addOnSpan, blockSpan, type TimelineSpan, termSpan } from "@/lib/domain/entitlements/overview";

// People, users and changes are named by references, so that a model can be told a history as it is.

export interface ChangeHappening {
  kind: "change";
  /** When it was confirmed. */
  at: string;
  decidedAt?: string;
  change: string;
  request: RequestOutline;
  state: ChangeState;
  /** Whose role it changes. */
  person?: string;
  /** Null for the representative's own initiative. */
  askedBy: string | null;
  preparedBy: string;
  confirmedBy: string;
  approvedBy?: string;
  deniedBy?: string;
  /** The sentences of the policies that sent it to an approver, or refused it. */
  unmet: string[];
  policyVersion: string;
  /** Set where an approver approved less. */
  askedFor?: string;
  isUndone?: true;
  /** For the page: its id, if it has a reverse that can be prepared. */
  toUndo?: string;
  case: { number: number; id?: string; isBulk?: true };
  auditEntry: number | null;
}

export interface SpanHappening {
  kind: "began" | "renewed" | "restated" | "resized" | "ended" | "canceled";
  at: string;
  span: TimelineSpan;
  /** What a term that was resized has from then on. Null is the plan's own number. */
  seats?: number | null;
  /** Where a term or an add-on came from, if from outside. */
  origin?: Origin;
  /** Who placed or released a hold. */
  by?: string;
}

export interface MemberHappening {
  kind: "joined" | "roles-changed" | "left";
  at: string;
  person: string;
  roles: string[];
}

/** A meter reached a share of its limit, or an approver corrected a count. */
export type UseHappening = { at: string; feature: string; used: number } & (
  | { kind: "reached"; limit: number }
  | { kind: "corrected"; before: number | null; by: string /** For the page alone. */; reason?: string }
);

export interface VersionHappening {
  kind: "kept-version" | "left-version";
  at: string;
  plan: string;
  asOf: string;
}

export type Happening = ChangeHappening | SpanHappening | MemberHappening | UseHappening | VersionHappening;
export type Origin = "stripe" | "api" | "file" | "parent";

const meets = (earlier: Span, later: Span) =>
  Boolean(earlier.endsAt) && Number(earlier.endsAt) === Number(later.startsAt);

function originOf(row: object): Origin | undefined {
  const { subscription } = row as { subscription?: string | null };
  return (["stripe", "api", "file", "parent"] as const).find((origin) => origin === subscription?.split(":")[0]);
}

function edge(kind: SpanHappening["kind"], at: Date | null, span: TimelineSpan, origin?: Origin): SpanHappening[] {
  return at ? [{ kind, at: at.toISOString(), span, origin }] : [];
}

/** Where an account's rows begin and end. What a change gave begins with that change, which speaks for it. */
export function edgesOf({ terms, addOns, grants, holds, blocks }: AccountFacts): SpanHappening[] {
  const carriesOn = (earlier: Term, later: Term) =>
    meets(earlier, later) && earlier.plan === later.plan && earlier.source === later.source;
  return [
    ...terms.flatMap((term) => {
      const span = termSpan(term);
      const earlier = terms.find((other) => carriesOn(other, term));
      const start = !earlier
        ? "began"
        : earlier.seats !== term.seats
          ? "resized"
          : term.contract
            ? "restated"
            : "renewed";
      const began = isEmpty(term) ? [] : edge(start, term.startsAt, span, originOf(term));
      const goesOn = terms.some((other) => carriesOn(term, other));
      return [
        ...(term.givenHere ? [] : began.map((one) => (start === "resized" ? { ...one, seats: term.seats } : one))),
        ...(goesOn ? [] : edge(term.canceled ? "canceled" : "ended", statedEnd(term) ?? term.endsAt, span)),
      ];
    }),
    ...addOns.flatMap((row) => {
      const span = addOnSpan(row);
      const endsUndated = terms.some(({ endInferred, endsAt }) => endInferred && Number(endsAt) === Number(row.endsAt));
      return [
        ...edge("began", row.startsAt, span, originOf(row)),
        ...(endsUndated ? [] : edge("ended", row.endsAt, span)),
      ];
    }),
    ...grants.flatMap((grant) => {
      const span = { kind: "grant" as const, ...outlineOfGrant(grant), ...isoSpan(grantSpan(grant)) };
      const hasChange = "changeId" in grant && grant.changeId !== null;
      return [
        ...(hasChange ? [] : edge("began", grant.startsAt, span)),
        ...edge("ended", grantSpan(grant).endsAt, span),
      ];
    }),
    ...blocks.flatMap((block) => edge("ended", block.endsAt, blockSpan(block))),
    ...holds.flatMap((hold) => {
      const span = { kind: "hold" as const, ...isoSpan(hold) };
      return [...edge("began", hold.startsAt, span), ...edge("ended", hold.endsAt, span)];
    }),
  ];
}

/** Here a person is still their id. */
export function comingsAndGoings(memberships: Membership[]): MemberHappening[] {
  const instants = (side: keyof Span) => new Set(memberships.map((row) => `${row.personId} ${Number(row[side])}`));
  const [starts, ends] = [instants("startsAt"), instants("endsAt")];
  return memberships.flatMap(({ personId: person, roles, startsAt, endsAt }): MemberHappening[] => [
    ...(startsAt
      ? [
          {
            kind: ends.has(`${person} ${Number(startsAt)}`) ? ("roles-changed" as const) : ("joined" as const),
            at: startsAt.toISOString(),
            person,
            roles,
          },
        ]
      : []),
    ...(endsAt && !starts.has(`${person} ${Number(endsAt)}`)
      ? [{ kind: "left" as const, at: endsAt.toISOString(), person, roles }]
      : []),
  ]);
}

/** When a plan changed and the account kept what it had, and when it was moved to the present version. */
export function versionsOf({ keptPlans }: AccountFacts): VersionHappening[] {
  return keptPlans.flatMap(({ plan, startsAt, endsAt }): VersionHappening[] => {
    const version = { plan, asOf: startsAt.toISOString() };
    const kept = { kind: "kept-version" as const, at: version.asOf, ...version };
    return endsAt ? [kept, { kind: "left-version", at: endsAt.toISOString(), ...version }] : [kept];
  });
}
