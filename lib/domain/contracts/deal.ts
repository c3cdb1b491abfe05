import { ok, type Result, refuse } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import { formatDate } from "@/lib/base/time/format";
import { byStart, covers, endAt, hasEnded, later, overlaps, type Span } from "@/lib/base/time/span";
import type { Subject } from "@/lib/domain/changes/kind";
import { type AccountFacts, type Contract, isInherited, type Term } from "@/lib/domain/entitlements/account-facts";

/** A contract as it was signed: all that its term and its add-ons hold. */
export interface Deal extends Omit<Contract, "parentId"> {
  plan: string;
  seats: number | null;
  addOns: Record<string, number>;
}

/** It stands in answers and reaches models, so it is a code and no free text. */
const REFERENCE = /^[\p{L}\p{N}#][\p{L}\p{N} ./#_-]{0,59}$/u;

export function readContractReference(typed: string): Result<string> {
  const reference = typed.trim();
  if (REFERENCE.test(reference)) return ok(reference);
  return refuse(
    "contract.reference-invalid",
    "A contract's reference has up to 60 letters, digits, spaces and the marks . / # _ -.",
  );
}

/** The subscription that a contract's rows are of. */
export const contractKey = (reference: string): string => `contract:${reference}`;

export const referenceIn = (subscription?: string | null): string | undefined =>
  subscription?.match(/^contract:(.+)/)?.[1];

const isOwnContract = (term: Term) => term.source === "contract" && !isInherited(term);

/** The account's own contract of that reference, or with none of any: the term that runs, else the next, else the last. */
export function contractInView({ terms }: AccountFacts, at: Date, reference?: string): Term | undefined {
  const own = terms
    .filter((term) => isOwnContract(term) && (!reference || fold(term.contract?.reference ?? "") === fold(reference)))
    .sort(byStart);
  return own.findLast((term) => covers(term, at)) ?? own.find((term) => !hasEnded(term, at)) ?? own.at(-1);
}

/** A contract's terms in order, since each amendment starts another. One with no reference goes by its plan. */
export function lineOf({ terms }: AccountFacts, { contract, plan }: Term): Term[] {
  const isOfIt = (term: Term) => term.contract?.reference === contract?.reference && (contract || term.plan === plan);
  return terms.filter((term) => isOwnContract(term) && isOfIt(term)).sort(byStart);
}

/** What a term says at an instant, or at its nearest one. */
export function dealOf({ addOns }: AccountFacts, term: Term, at: Date): Omit<Deal, "reference"> {
  const instant = hasEnded(term, at) ? later(term.endsAt, -1) : covers(term, at) ? at : (term.startsAt ?? at);
  const { values = {}, shared = [] } = term.contract ?? {};
  const quantities: Deal["addOns"] = {};
  for (const row of addOns)
    if (term.contract && row.subscription && row.subscription === term.subscription && covers(row, instant))
      quantities[row.addOn] = (quantities[row.addOn] ?? 0) + row.quantity;
  return { plan: term.plan, seats: term.seats, addOns: quantities, values, shared };
}

/** The rows with these terms of contracts, and their add-ons, ended at an instant. */
export function withoutContracts(account: AccountFacts, ending: Term[], at: Date): AccountFacts {
  const keys = ending.flatMap(({ contract }) => (contract ? contractKey(contract.reference) : []));
  return {
    ...account,
    terms: endAt(account.terms, at, (term) => ending.includes(term)),
    addOns: endAt(account.addOns, at, ({ subscription }) => keys.includes(subscription ?? "")),
  };
}

/** An account has one contract at a time, so this ends at its start whichever runs then. It is refused if another lies ahead. */
export function withDeal(
  { account, newId, timeZone }: Subject,
  { plan, seats, addOns, ...contract }: Deal,
  span: Span & { startsAt: Date },
): Result<AccountFacts> {
  const others = account.terms.filter((term) => isOwnContract(term) && !hasEnded(term, span.startsAt));
  const running = others.filter(
    (term) => covers(term, span.startsAt) || term.contract?.reference === contract.reference,
  );
  const ending = running.flatMap((term) => lineOf(account, term));
  const ahead = others.find((term) => !ending.includes(term) && overlaps(term, span));
  if (ahead?.startsAt)
    return refuse(
      "contract.overlaps",
      `Another contract starts on ${formatDate(ahead.startsAt, timeZone)}. End this one before that, or void the other.`,
    );

  const left = withoutContracts(account, ending, span.startsAt);
  const own = { subscription: contractKey(contract.reference), ...span };
  const term: Term = {
    id: newId(),
    plan,
    source: "contract",
    seats,
    contract,
    canceled: false,
    givenHere: false,
    ...own,
  };
  const rows = Object.entries(addOns).map(([addOn, quantity]) => ({ id: newId(), addOn, quantity, ...own }));
  return ok({ ...left, terms: [...left.terms, term], addOns: [...left.addOns, ...rows] });
}
