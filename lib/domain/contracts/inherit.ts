import { isDeepStrictEqual } from "node:util";
import { covers, endAt, hasEnded, type Span } from "@/lib/base/time/span";
import { type AccountFacts, type AddOn, isInherited, type Term } from "@/lib/domain/entitlements/account-facts";
import { referenceIn } from "./deal";

/**
 * A child's rows once they follow its parent's contracts from now on, or with no parent stop doing so. The child holds
 * copies, so that whatever reads an account's rows needs to know nothing of parents. Following twice changes nothing.
 */
export function following(
  child: AccountFacts,
  parent: (AccountFacts & { id: string }) | undefined,
  now: Date,
  newId: () => string,
): AccountFacts {
  const key = `parent:${parent?.id}`;
  const terms = (parent?.terms ?? [])
    .filter(({ source }) => source === "contract")
    .map(({ plan, source, seats, canceled, contract, startsAt, endsAt }) => ({
      ...{ plan, source, seats, canceled, givenHere: false, subscription: key, startsAt, endsAt },
      contract: { reference: "", values: {}, shared: [], ...contract, parentId: parent?.id },
    }));
  const addOns = (parent?.addOns ?? [])
    .filter(({ subscription }) => referenceIn(subscription))
    .map(({ addOn, quantity, startsAt, endsAt }) => ({ addOn, quantity, subscription: key, startsAt, endsAt }));

  function follow<Row extends Span & Pick<Term, "id" | "subscription">>(
    rows: Row[],
    copies: (Omit<Row, "id"> & Span)[],
  ): Row[] {
    const fromNow = <T extends Span>(row: T): T => (covers(row, now) ? { ...row, startsAt: now } : row);
    const wanted = copies.filter((copy) => !hasEnded(copy, now)).map(fromNow);
    const isWanted = (row: Row) => {
      const place = wanted.findIndex((copy) => isDeepStrictEqual({ ...fromNow(row), ...copy }, fromNow(row)));
      return place !== -1 && wanted.splice(place, 1).length > 0;
    };
    const kept = endAt(rows, now, (row) => isInherited(row) && !isWanted(row));
    return [...kept, ...wanted.map((copy) => ({ ...copy, id: newId() }) as Row)];
  }
  return {
    ...child,
    parentId: parent?.id ?? null,
    terms: follow<Term>(child.terms, terms),
    addOns: follow<AddOn>(child.addOns, addOns),
  };
}

/** The account that holds an amount's one allowance, where a contract shares it at an instant. */
export function poolOf({ id, terms }: AccountFacts & { id: string }, feature: string, at: Date): string | undefined {
  const term = terms.find((one) => one.contract?.shared.includes(feature) && covers(one, at));
  return term && (term.contract?.parentId ?? id);
}
