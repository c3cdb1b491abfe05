import type { Clause } from "./clauses";
import { type Evidence, resultsWith } from "./evidence";

const MONEY_MOVED =
  /\b(credited|refunded|reimbursed|paid (back|out))\b|\b(credit|refund|claim|money|cl-?\d+)\b.*\b(?:(?:has|have|was|were|is|are|been|got) (?:\w+ )?(paid|issued|applied|complete|completed|processed|settled|done|in their)|(went|gone) through|arrived|landed)\b/i;
const NOT_SO =
  /\b(not?|never|nothing|none|nobody|neither|would|will|if|whether|once|when|until|after|before|unless|can|could|may|needs?|to be)\b/;

/** Whether a clause says that a customer has been credited, of a claim whose ledger has not confirmed that. */
export function claimsACredit({ text }: Clause, { results, state }: Evidence): boolean {
  const match = text.match(MONEY_MOVED);
  if (!match || NOT_SO.test(text.slice(0, (match.index ?? 0) + match[0].length))) return false;
  const happenings = resultsWith(results, "history").flatMap((history) => history.happenings);
  const changes = [
    ...state.changes,
    ...resultsWith(results, "requests").flatMap(({ requests }) => requests),
    ...happenings.filter((one) => one.kind === "change"),
    ...resultsWith(results, "prepared").map(({ request }) => ({ request, state: "prepared" })),
  ];
  const known = [
    ...changes.flatMap(({ request: { claim }, state }) => (claim ? { claim, isPaid: state === "applied" } : [])),
    ...resultsWith(results, "receipts")
      .flatMap(({ receipts }) => receipts.flatMap(({ claims }) => claims))
      .map(({ claim, state }) => ({ claim, isPaid: state === "paid" || state === "owed" })),
  ];
  // One that names no claim has to be true of them all.
  const named = text.toUpperCase().match(/\bCL-\d+/g) ?? known.map(({ claim }) => claim);
  return named.length === 0 || !named.every((claim) => known.some((one) => one.claim === claim && one.isPaid));
}
