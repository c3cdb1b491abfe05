import { formatDate } from "@/lib/base/time/format";
import { covers } from "@/lib/base/time/span";
import type { Attribute, Staff } from "@/lib/domain/attributes";
import { valuesOnOffer } from "@/lib/domain/catalog/allowances";
import { byKey, type Catalog, type Feature } from "@/lib/domain/catalog/catalog";
import { planAt } from "@/lib/domain/catalog/plan-versions";
import { addOnsAt, grantSpan } from "@/lib/domain/entitlements/account-facts";
import type { Source } from "@/lib/domain/entitlements/entitlements-at";
import { STATES } from "@/lib/domain/entitlements/standing";
import { STATE_LABELS, valueLabel } from "@/lib/domain/entitlements/wording";
import { isCounted } from "@/lib/domain/features";
import { sizeOf } from "@/lib/domain/features/amount";
import type { Snapshot } from "./snapshot";
import { ENDINGS } from "./stretches";

/** The names that a workspace's queries can use. */
export interface Vocabulary {
  catalog: Catalog;
  timeZone: string;
  attributes: Attribute[];
  staff: Staff[];
  /** Who is asking. */
  me: string;
  /** What to say for the ids of accounts and colleagues. */
  named?: Record<string, string>;
}

export interface Choice {
  key: string;
  name: string;
  aliases?: string[];
}

/** What a field is held against. A `use` is an amount or a share such as 80%, and a `day` a date or so many days ahead, such as 30d. */
export type Operand = { type: "choice"; choices: Choice[] } | { type: "number" | "use" | "day" | "text" | "id" };

/** One thing that a query can ask about. */
export interface QueryField {
  label: string;
  /** For the reference. */
  about: string;
  example: string;
  /** What can follow its dot. */
  keys?(words: Vocabulary): Choice[];
  /** With no key, it speaks of any. */
  keyIsOptional?: true;
  operand(words: Vocabulary, key?: string): Operand;
  /** An account has one value of it at most, so that it can be sorted, and unless it is a day or a use, grouped by. */
  isSingle?: true;
  /** The engine's answer. `features` are those that can matter. A field with none is read from a table. */
  read?(account: Snapshot, features: Feature[]): (string | number)[];
  /** As it follows the word "accounts". `values` and `key` are in words, and `values` is empty for any. */
  phrase(values: string, key: string): string;
}

const choice = (choices: Choice[]): Operand => ({ type: "choice", choices });
const labelled = (labels: Record<string, string>) => Object.entries(labels).map(([key, name]) => ({ key, name }));
const aFeature = ({ catalog }: Vocabulary) => choice(catalog.features);
const keysOf = (features: Feature[]) => features.map(({ key }) => key);

const SOURCES = {
  plan: "the plan",
  contract: "a contract",
  trial: "a trial",
  courtesy: "a courtesy term",
  "add-on": "an add-on",
  grant: "a grant",
};

const sourceOf = (source: Source) =>
  source.kind !== "plan" ? source.kind : Object.hasOwn(SOURCES, source.term) ? source.term : "plan";

/** A setting that is not always a number is chosen from the values that the catalog has. */
function valueOperand({ catalog }: Vocabulary, key?: string): Operand {
  const feature = byKey(catalog.features, key);
  const offered = feature ? valuesOnOffer(catalog, feature) : [];
  if (isCounted(feature) || offered.every(isAmount)) return { type: "number" };
  return choice([...new Set(offered.flat().map((value) => valueLabel(value)))].map((name) => ({ key: name, name })));
}

const isAmount = (value: unknown) => typeof value === "number" || value === "unlimited";

/** Every field, by its name in a filter. Saved views hold these names, so none ever changes. */
export const FIELDS = {
  plan: {
    label: "Plan",
    about: "The highest plan that covers it, or the fallback plan",
    example: "plan:pro,business",
    operand: ({ catalog }) => choice(catalog.plans),
    isSingle: true,
    read: ({ standing: { plan } }) => (plan ? [plan] : []),
    phrase: (plans) => `on ${plans || "a plan"}`,
  },
  version: {
    label: "Plan version",
    about: "`current`, `earlier`, or the number of an earlier version",
    example: "version:earlier",
    operand: ({ catalog, timeZone }) =>
      choice(
        labelled({
          current: "the current version",
          earlier: "an earlier version",
          ...Object.fromEntries(
            (catalog.planVersions ?? []).map(({ version, asOf }) => [
              version,
              `the version of ${formatDate(asOf, timeZone)}`,
            ]),
          ),
        }),
      ),
    isSingle: true,
    read({ account, catalog, at, standing: { plan, covering } }) {
      const asOf = covering[0] && planAt(account, catalog, covering[0].plan, at)?.asOf;
      const kept = catalog.planVersions?.find((one) => one.plan === plan && one.asOf === asOf);
      return kept ? [String(kept.version), "earlier"] : plan ? ["current"] : [];
    },
    phrase: (versions) => `on ${versions || "any version"} of their plan`,
  },
  state: {
    label: "State",
    about: STATES.map((state) => `\`${state}\``).join(", "),
    example: "state:trial",
    operand: () => choice(labelled(STATE_LABELS)),
    isSingle: true,
    read: ({ standing }) => [standing.state],
    phrase: (states) => `in the state ${states}`,
  },
  has: {
    label: "Has",
    about: "The features that it has",
    example: "has:sso",
    operand: aFeature,
    read: (account, features) => keysOf(features.filter((feature) => account.sourcesOf(feature).length > 0)),
    phrase: (features) => `with ${features || "any feature"}`,
  },
  gifted: {
    label: "Has without paying",
    about: "The features that it has, or has more of, only by a grant, a trial or a courtesy term",
    example: "gifted:sso",
    operand: aFeature,
    read: (account, features) => keysOf(account.gifted(features)),
    phrase: (features) => `with ${features || "something"} as a gift`,
  },
  value: {
    label: "Value of",
    about: "How much of a feature it has, or a setting's value. An amount that it lacks is 0",
    example: "value.seats > 50",
    keys: ({ catalog }) => catalog.features,
    operand: valueOperand,
    isSingle: true,
    read(account, [feature]) {
      const value = feature && account.has(feature);
      if (isCounted(feature)) return [sizeOf(value)];
      return [value ?? []].flat().map((one) => (isAmount(one) ? sizeOf(one) : valueLabel(one)));
    },
    phrase: (values, feature) => `with ${feature} ${values ? `set to ${values}` : "at all"}`,
  },
  source: {
    label: "Source of",
    about: `Where it has a feature from: ${Object.keys(SOURCES)
      .map((source) => `\`${source}\``)
      .join(", ")}`,
    example: "source.sso:grant",
    keys: ({ catalog }) => catalog.features,
    operand: () => choice(labelled(SOURCES)),
    read: (account, [feature]) => (feature ? account.sourcesOf(feature).map(sourceOf) : []),
    phrase: (sources, feature) => `with ${feature} from ${sources || "any source"}`,
  },
  used: {
    label: "Use of",
    about: "Its use, as an amount or a share of the allowance, or `unknown`. With no feature, its highest share",
    example: "used.seats >= 80%",
    keys: ({ catalog }) => catalog.features.filter(isCounted),
    keyIsOptional: true,
    operand: () => ({ type: "use" }),
    isSingle: true,
    phrase: (use, feature) => `whose ${feature ? `use of ${feature}` : "highest use"} is ${use || "known"}`,
  },
  ends: {
    label: "End of",
    about: `When its next term or grant ends, or its next ${Object.keys(ENDINGS)
      .map((what) => `\`${what}\``)
      .join(", ")}`,
    example: "ends.trial <= 7d",
    keys: () => labelled(ENDINGS),
    keyIsOptional: true,
    operand: () => ({ type: "day" }),
    isSingle: true,
    phrase: (when, what) => `with ${what || "something"} that ends ${when}`.trim(),
  },
  grant: {
    label: "Grant",
    about: "The features of its running grants",
    example: "grant:*",
    operand: aFeature,
    read: ({ account, at }) =>
      account.grants.filter((grant) => covers(grantSpan(grant), at)).map(({ feature }) => feature),
    phrase: (features) => `with a grant${features && ` of ${features}`}`,
  },
  block: {
    label: "Block",
    about: "The features that are blocked",
    example: "block:api-access",
    operand: aFeature,
    read: ({ account, at }) => account.blocks.filter((block) => covers(block, at)).map(({ feature }) => feature),
    phrase: (features) => `with a block${features && ` of ${features}`}`,
  },
  "add-on": {
    label: "Add-on",
    about: "Its add-ons",
    example: "add-on:analytics",
    operand: ({ catalog }) => choice(catalog.addOns),
    read: ({ account, at }) => addOnsAt(account, at),
    phrase: (addOns) => `with ${addOns ? `the add-on ${addOns}` : "an add-on"}`,
  },
  attribute: {
    label: "Attribute",
    about: "One of its attributes. A user is their email, their name or `me`",
    example: "attribute.revenue > 10000",
    keys: ({ attributes }) => attributes,
    operand({ attributes, staff, me }, key) {
      const { type = "text", options = [] } = byKey(attributes, key) ?? {};
      if (type === "choice") return choice(options.map((name) => ({ key: name, name })));
      if (type !== "user") return { type };
      const users = staff.map(({ id, name, email }) => ({ key: id, name, aliases: [email] }));
      return choice(staff.some(({ id }) => id === me) ? [{ key: "me", name: "me" }, ...users] : users);
    },
    isSingle: true,
    phrase: (values, attribute) => `whose ${attribute} is ${values || "set"}`,
  },
  parent: {
    label: "Parent",
    about: "Its parent, by name or id",
    example: 'parent:"Acme Corp"',
    operand: () => ({ type: "text" }),
    phrase: (parents) => `with ${parents ? `the parent ${parents}` : "a parent"}`,
  },
  name: {
    label: "Name",
    about: "Part of its name, its id or a member's email",
    example: "name:acme",
    operand: () => ({ type: "text" }),
    isSingle: true,
    phrase: (words) => `that match ${words || "anything"}`,
  },
  account: {
    label: "Account",
    about: "Whole names, ids or members' emails. Those that match no account, or several, are reported",
    example: "account:acme,hooli",
    operand: () => ({ type: "text" }),
    phrase: (entries) => `among ${entries || "all"}`,
  },
  list: {
    label: "Pasted list",
    about: "A list that was pasted on the accounts page",
    example: "list:ID",
    operand: () => ({ type: "id" }),
    phrase: () => "on the pasted list",
  },
  entered: {
    label: "New in a view",
    about: "Those that entered a watched view in the last week",
    example: "entered:ID",
    operand: () => ({ type: "id" }),
    phrase: () => "that entered the watched view in the last week",
  },
} satisfies Record<string, QueryField>;

export type FieldName = keyof typeof FIELDS;

/** For a path that was checked. */
export const fieldOf = ({ field }: { field: string }): QueryField => FIELDS[field as FieldName];
