import { BOUNDS } from "@/lib/base/bounds";
import { ok, type Refusal, refuse } from "@/lib/base/result";
import { formatNumber } from "@/lib/base/text/phrases";
import { addOnsOf, EXTRA_SEATS, findAddOn, isPack, whyNotAdded } from "@/lib/domain/catalog/add-ons";
import { gives } from "@/lib/domain/catalog/allowances";
import { type Catalog, nameOf, type OfferedAddOn } from "@/lib/domain/catalog/catalog";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { catalogField, numberField, textField } from "@/lib/domain/changes/field";
import { defineKind, type Subject, unknownName } from "@/lib/domain/changes/kind";
import { heldAt, resized, seatsOf } from "@/lib/domain/changes/shared/bought";
import { readReference } from "@/lib/domain/changes/shared/contract";
import { contentsIn, isInStripe, madeInStripe } from "@/lib/domain/changes/shared/in-stripe";
import {
  anyLengthThenReason,
  hasLength,
  LENGTH_FIELDS,
  lengthPhrase,
  OPEN_LENGTH_INPUTS,
  openSpanFrom,
} from "@/lib/domain/changes/shared/length";
import { fewerSeats, PLAN_ATTRIBUTES, UNDER_PARENT } from "@/lib/domain/changes/shared/subscription";
import { addOnsAt, isInherited, ownAmong, type Term } from "@/lib/domain/entitlements/account-facts";
import { join, onAccount, splitAtLabel, splitAtTail } from "@/lib/domain/input/command";
import type { Input } from "@/lib/domain/input/form-input";
import { gap, type Proposed } from "@/lib/domain/input/gap";

const amountInput = (field: string, label: string): Input => ({ field, label, type: "number" });

/** More or fewer seats, or of an add-on, that the customer buys. What was granted is neither counted nor touched. */
export const resize = defineKind({
  label: "Change of seats or packs",
  fields: {
    addOn: { ...catalogField("addOns", "The pack or add-on. Leave it out for seats."), slots: ["add-on", "feature"] },
    quantity: numberField("How many to add."),
    less: numberField("How many to take off.", ["number/less"]),
    total: numberField("How many it should have in all.", ["number/total"]),
    ...LENGTH_FIELDS,
    reference: textField("The order's reference, if the user said.", ["code"]),
  },
  actions: ["subscription.add-add-on", "subscription.change-plan"],
  attributes: PLAN_ATTRIBUTES,
  tool: {
    name: "prepare_quantity",
    description:
      "Prepares adding or taking off seats or packs that the customer buys, for good unless a length is given. It is not for a gift.",
    prepares: "more or fewer seats or packs",
  },
  sells: () => true,

  propose({ addOn: named, quantity, less, total, days, until, reference: typed }, subject) {
    const { account, catalog, now } = subject;
    const item = itemNamed(named, catalog);
    if (!item.ok) return item;
    const term = ownAmong(subject.standing.covering.filter((one) => !isInherited(one)));
    if (!term)
      return subject.standing.covering.some(isInherited)
        ? UNDER_PARENT
        : refuse("resize.needs-plan", "The account has no plan of its own to add to or take from.");
    const [span, reference] = [openSpanFrom(now, { days, until }, subject), readReference(typed)];
    if (!span.ok) return span;
    if (!reference.ok) return reference;

    const { key } = item.value;
    const ofAddOns = heldAt(account, key, now);
    const ofTerm = key === EXTRA_SEATS ? seatsOf(term, subject) : 0;
    if (ofTerm === Infinity) return refuse("change.no-effect", "The account has unlimited seats.");
    const has = ofTerm + ofAddOns;
    const more = quantity ?? (less === undefined ? (total === undefined ? undefined : total - has) : -less);
    if (more === undefined && key === EXTRA_SEATS)
      return gap("quantity", "resize.quantity-missing", "Say how many seats to add.");
    const by = more ?? 1;
    if (by === 0)
      return refuse("change.no-effect", `The account has ${formatNumber(has)} already, apart from any grants.`);
    const least = key === EXTRA_SEATS ? 1 : 0;
    if (!Number.isInteger(by) || (quantity ?? less ?? 0) < 0 || has + by < least || has + by > BOUNDS.mostSeats)
      return refuse(
        "resize.invalid",
        `The account has ${formatNumber(has)} apart from any grants, and must be left with a whole number from ${least}.`,
      );

    const unfit = key === EXTRA_SEATS ? undefined : whyUnfit(item.value, has, by, term, subject);
    if (unfit) return unfit;
    const inStripe = !span.value.endsAt && isInStripe(subject, term);
    const after = resized({ key, by, span: span.value, term, ofTerm, inStripe }, subject);
    if (!after.ok) return after;

    const targetSeats = fewerSeats(after.value, subject);
    return ok({
      request: {
        addOn: key === EXTRA_SEATS ? undefined : key,
        ...(total !== undefined ? { total } : by > 0 ? { quantity: by } : { less: -by }),
        days,
        until,
        reference: reference.value,
      },
      after: after.value,
      action: key === EXTRA_SEATS || targetSeats !== undefined ? "subscription.change-plan" : "subscription.add-add-on",
      context: { coverage: inStripe ? "paid" : "contract", targetSeats },
      topic: "plan-changes",
      shows: inStripe ? madeInStripe(contentsIn(after.value, subject)) : {},
    });
  },
  about: ({ addOn }) => addOn,

  phrase({ addOn, quantity, less, total, ...length }, { catalog }) {
    const number = total ?? quantity ?? less ?? 0;
    const noun = addOn ? `of the ${nameOf(catalog.addOns, addOn)} add-on` : number === 1 ? "seat" : "seats";
    const what =
      total === undefined
        ? `${formatNumber(number)} ${less ? "fewer" : "more"} ${noun}`
        : `${formatNumber(total)} ${noun} in all`;
    return `${what} ${hasLength(length) ? lengthPhrase(length) : "with no end"}`;
  },
  named: { noun: "a change to what is bought", verb: "Set" },
  questions: { "resize.quantity-missing": ({ account }) => `How many seats should I add for ${account}?` },

  commands: [
    {
      name: "quantity",
      takes: "account [seats | add-on] [+n | -n | =n] [days] [reason]",
      does: "Add or take off seats or packs",
      parse(words, { addOns }, lastAccount) {
        const { before, after } = splitAtTail(words, ({ text }) => /^[-+=]\d/.test(text));
        const [amount, ...rest] = after;
        const split = splitAtLabel(before, { isLabel: (text) => /^seats?$/i.test(text) || findNamed(addOns, text) });
        const field = { "+": "quantity", "-": "less", "=": "total" }[amount?.text[0] ?? ""];
        if (!field) return undefined;
        const addOn = split && findNamed(addOns, split.label)?.key;
        return onAccount(
          join(split?.before ?? before) || lastAccount,
          { addOn, [field]: amount?.text.slice(1) },
          anyLengthThenReason(rest),
        );
      },
    },
  ],

  forms({ overview, wording: { catalog } }) {
    const own = ownAmong(overview.terms);
    const options = addOnsOf(catalog)
      .filter(({ plans }) => own && plans.includes(own.plan))
      .map(({ key, name }) =>
        key === EXTRA_SEATS ? { label: "Seats", sets: {} } : { label: name, sets: { addOn: key } },
      )
      .sort((a, b) => Number(b.label === "Seats") - Number(a.label === "Seats"));
    const ways = [
      { label: "Add", sets: {}, inputs: [amountInput("quantity", "How many")] },
      { label: "Take off", sets: {}, inputs: [amountInput("less", "How many")] },
    ];
    return [
      {
        label: "Seats and packs",
        selects: [
          { label: "Of", options },
          { label: "Do", options: ways },
        ],
        inputs: OPEN_LENGTH_INPUTS,
      },
    ];
  },
});

const NO_SEATS = refuse(
  "resize.no-seats",
  "No feature of the catalog counts seats. Set that feature's value in a contract, or have an admin mark it as counting seats.",
);

/** Seats go by their feature's name too. Any other feature is bought in packs, whose number the user has still to say. */
function itemNamed(named: string | undefined, catalog: Catalog): Proposed<OfferedAddOn> {
  const feature = named === undefined ? undefined : findFeature(catalog, named);
  const item = findAddOn(catalog, named === undefined || feature?.countsSeats ? EXTRA_SEATS : named);
  if (item) return ok(item);
  if (named === undefined || /^seats?$/i.test(named)) return NO_SEATS;
  const offered = catalog.addOns.filter((addOn) => !addOn.retired && (!feature || gives(addOn, feature)));
  const asking = unknownName("add-on", "addOn", feature ? undefined : named, offered);
  const options = asking.options.map((option) =>
    feature ? { ...option, answer: { ...option.answer, quantity: 1, total: undefined } } : option,
  );
  return { ...asking, options };
}

function whyUnfit(
  addOn: OfferedAddOn,
  has: number,
  by: number,
  term: Term,
  { account, catalog, now }: Subject,
): Refusal | undefined {
  const others = addOnsAt(account, now).filter((key) => key !== addOn.key);
  if (by < 0) {
    const needing = catalog.addOns.find(({ key, requires }) => others.includes(key) && requires.includes(addOn.key));
    return needing && has + by === 0
      ? refuse("add-on.requires", `The ${needing.name} add-on requires it, so take that off first.`)
      : undefined;
  }
  if (!addOn.plans.includes(term.plan))
    return refuse(
      "add-on.not-allowed",
      `The ${addOn.name} add-on does not go with ${nameOf(catalog.plans, term.plan)}.`,
    );
  if (has + by > 1 && !isPack(addOn, catalog))
    return refuse("change.no-effect", `An account can have the ${addOn.name} add-on only once.`);
  return whyNotAdded(addOn, others, catalog);
}
