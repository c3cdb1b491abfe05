import { ok, refuse } from "@/lib/base/result";
import { isDay } from "@/lib/base/time/calendar";
import { formatDate, formatDay } from "@/lib/base/time/format";
import { hasEnded } from "@/lib/base/time/span";
import { dayField, flagField, textField } from "@/lib/domain/changes/field";
import { defineKind } from "@/lib/domain/changes/kind";
import { COVERS_CHILDREN, ownContract } from "@/lib/domain/changes/shared/deal";
import { OPEN_LENGTH_INPUTS, spanFrom } from "@/lib/domain/changes/shared/length";
import { PLAN_ATTRIBUTES } from "@/lib/domain/changes/shared/subscription";
import { lineOf, withoutContracts } from "@/lib/domain/contracts/deal";
import { join, onAccount, reasonIn, splitAtTail } from "@/lib/domain/input/command";

/** Ends a contract early, or voids one that should never have been entered. The days that it has covered stay as they were. */
export const endContract = defineKind({
  label: "End of a contract",
  fields: {
    reference: { ...textField("Its reference, if the user said.", ["code"]), shown: true },
    until: dayField("Its last day, as YYYY-MM-DD. Leave it out to end it now."),
    void: flagField("True if it was entered in error, or was never valid."),
  },
  actions: ["subscription.cancel", "subscription.change-plan"],
  attributes: PLAN_ATTRIBUTES,
  tool: {
    name: "prepare_contract_end",
    description: "Prepares ending a contract, now or on a last day, or voiding it.",
    prepares: "ending or voiding a contract",
  },
  sells: () => true,
  loads: ["hasChildren"],

  propose({ reference, until, void: isVoid }, subject) {
    const { account, now } = subject;
    const found = ownContract(subject, now, reference);
    if (!found.ok) return found;
    if (isVoid && until)
      return refuse("contract.void-later", "A contract is voided at once. To keep it until a day, end it instead.");
    const span = until ? spanFrom(now, { until }, subject) : ok({ endsAt: now });
    if (!span.ok) return span;

    const at = span.value.endsAt;
    const line = lineOf(account, found.value).filter((term) => !hasEnded(term, at));
    const [first] = line;
    if (!first)
      return refuse(
        "change.no-effect",
        `The contract ${hasEnded(found.value, now) ? "has ended" : "ends by then"} already.`,
      );
    const left = withoutContracts(account, line, at);
    const terms = left.terms.map((term) => (term.id === first.id && !isVoid ? { ...term, canceled: true } : term));
    const oldEnd = line.at(-1)?.endsAt;
    const next = line.find(({ startsAt }) => startsAt && startsAt > at && startsAt > (first.startsAt ?? at))?.startsAt;
    const warnings = [
      subject.hasChildren && COVERS_CHILDREN,
      next && `The terms that were to start on ${formatDate(next, subject.timeZone)} go too.`,
    ].flatMap((warning) => warning || []);
    return ok({
      request: { reference: found.value.contract?.reference, until, void: isVoid },
      after: { ...left, terms },
      ...(isVoid && { action: "subscription.change-plan" as const, context: { coverage: "contract" } }),
      topic: "cancellations",
      comparedAt: first.startsAt && first.startsAt > at ? first.startsAt : at,
      shows: { warnings, end: until && oldEnd ? { before: oldEnd.toISOString(), after: at.toISOString() } : undefined },
    });
  },

  phrase({ reference, until, void: isVoid }) {
    const name = reference ? `contract ${reference}` : "the contract";
    return isVoid ? `the voiding of ${name}` : `the end of ${name}${until ? ` after ${formatDay(until)}` : ""}`;
  },

  commands: [
    {
      name: "endcontract",
      takes: "account [last-day | void] [reason]",
      does: "End or void a contract",
      parse(words, _catalog, lastAccount) {
        const { before, after } = splitAtTail(words, ({ text }) => text === "void" || isDay(text));
        const [end, ...reason] = after;
        return onAccount(
          join(before) || lastAccount,
          end?.text === "void" ? { void: true } : { until: end?.text },
          reasonIn(reason),
        );
      },
    },
  ],

  forms({ overview: { timeline, at } }) {
    const references = timeline.flatMap((span) =>
      span.kind === "term" && span.source === "contract" && !span.inherited && (!span.endsAt || span.endsAt > at)
        ? [span.contract]
        : [],
    );
    const options = [...new Set(references)].map((reference) => ({
      label: reference ?? "The contract",
      sets: { reference },
    }));
    const ways = [
      { label: "End it", sets: {}, inputs: OPEN_LENGTH_INPUTS },
      { label: "Void it", sets: { void: true } },
    ];
    return [
      {
        label: "End a contract",
        selects: [
          { label: "Contract", options },
          { label: "How", options: ways },
        ],
      },
    ];
  },
});
