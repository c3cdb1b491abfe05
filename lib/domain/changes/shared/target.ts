import { z } from "zod";
import { ok, refuse } from "@/lib/base/result";
import { allOf, capitalize, inSentence } from "@/lib/base/text/phrases";
import { formatLastDay } from "@/lib/base/time/format";
import { hasEnded } from "@/lib/base/time/span";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import {
  type AccountFacts,
  type Grant,
  grantSpan,
  isTemporary,
  type Term,
} from "@/lib/domain/entitlements/account-facts";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { featurePhrase, grantPhrase, termPhrase } from "@/lib/domain/entitlements/wording";
import type { Value } from "@/lib/domain/features";
import type { Arguments, Split, Word } from "@/lib/domain/input/command";
import { splitAtLabel, splitAtTail } from "@/lib/domain/input/command";
import type { Proposed } from "@/lib/domain/input/gap";
import { gap } from "@/lib/domain/input/gap";
import type { Fields, ValuesOf } from "../field";
import { catalogField, choiceField, derivedField, textField } from "../field";
import type { FormFacts, Select } from "../form";
import type { Subject } from "../kind";

/** What a grant of a setting puts in place. It is a value of the catalog's or a number, and never a user's words. */
export const SETTING_FIELD = derivedField<Value>(z.union([z.number(), z.string(), z.array(z.string())]));

/** How a request names what it extends or revokes. */
export const TARGET_FIELDS = {
  target: choiceField(["grant", "trial", "courtesy"], "What it is, if the user said."),
  feature: catalogField("features", "For a grant: its feature."),
  grantId: {
    ...textField("A grant's reference, if you have one."),
    argumentName: "grant",
    read: "grant",
  },
  plan: catalogField("plans", "For a term: its plan."),
  quantity: derivedField(z.number()),
  setting: SETTING_FIELD,
} satisfies Fields;

type Names = ValuesOf<typeof TARGET_FIELDS>;

export const targetKey = ({ grantId, target, feature }: Names): string | undefined => grantId ?? target ?? feature;

export function targetSelect({ targets }: FormFacts): Select<Names> {
  return { label: "Which", options: targets.map(({ label, ...sets }) => ({ label, sets })) };
}

/** For many accounts, each of which has its own. */
export function anyTargetSelect({ catalog }: Wording): Select<Names> {
  const grants = catalog.features.map(({ key, name }) => ({
    label: `Grant of ${inSentence(name)}`,
    sets: { target: "grant" as const, feature: key },
  }));
  return {
    label: "Which",
    options: [
      { label: "Trial", sets: { target: "trial" } },
      { label: "Courtesy term", sets: { target: "courtesy" } },
      ...grants,
    ],
  };
}

/** Splits a command at `feature | trial | courtesy`, or else where its tail begins. */
export function splitAtTarget(
  words: Word[],
  catalog: Catalog,
  beginsTail = (_: Word): boolean => false,
): Split & { target: Arguments } {
  const isTerm = (text: string) => /^(trial|courtesy)$/i.test(text);
  const isLabel = (text: string) => isTerm(text) || findFeature(catalog, text);
  const split = splitAtLabel(words, { isLabel, beginsTail }) ?? splitAtTail(words, beginsTail);
  return { ...split, target: isTerm(split.label) ? { target: split.label } : { feature: split.label || undefined } };
}

/** What is extended or revoked: "the grant of 10 more seats", "the Pro trial". */
export function targetPhrase({ target, feature, quantity, setting, plan = "" }: Names, wording: Wording): string {
  if (target === "trial" || target === "courtesy") return `the ${termPhrase(plan, target, wording).trim()}`;
  if (!feature) return target ? "the grant" : "the grant or term that is running";
  return `the grant of ${grantPhrase({ feature, quantity, value: setting }, wording)}`;
}

/** Something that can be extended or revoked. A grant keeps its id through its extensions. */
export type Target = {
  names: Names;
  endsAt: Date;
} & (
  | { grant: Grant }
  | { grant?: undefined /** A term and its continuations, the last one first. */; line: [Term, ...Term[]] }
);

/** The grants, trials and courtesy terms that have not ended, the one that ends soonest first. */
export function targetsOf({ grants, terms }: AccountFacts, now: Date): Target[] {
  const targets: Target[] = grants
    .filter((grant) => !hasEnded(grantSpan(grant), now))
    .map((grant) => ({
      names: {
        target: "grant",
        grantId: grant.id,
        feature: grant.feature,
        quantity: grant.quantity ?? undefined,
        setting: grant.value ?? undefined,
      },
      endsAt: grant.endsAt,
      grant,
    }));
  for (const term of terms.filter(isTemporary).sort((a, b) => Number(b.endsAt) - Number(a.endsAt))) {
    if (!term.endsAt || hasEnded(term, now)) continue;
    const same = targets.find(({ names }) => names.plan === term.plan && names.target === term.source);
    if (same && !same.grant) same.line.push(term);
    else targets.push({ names: { target: term.source, plan: term.plan }, endsAt: term.endsAt, line: [term] });
  }
  return targets.sort((a, b) => a.endsAt.getTime() - b.endsAt.getTime());
}

/** "Grant of 10 more seats, until 6 January 2027". */
export function targetLabel({ names, endsAt }: Target, subject: Pick<Subject, "catalog" | "timeZone" | "now">): string {
  const phrase = targetPhrase(names, subject).replace(/^the /, "");
  return `${capitalize(phrase)}, until ${formatLastDay(endsAt, subject.timeZone)}`;
}

/** The one target that a request means. Between several it asks, and with none running it adds `instead`. */
export function findTarget(request: Names, subject: Subject, instead = ""): Proposed<Target> {
  const all = targetsOf(subject.account, subject.now);
  const fields = request.grantId ? (["grantId"] as const) : (["target", "feature", "plan"] as const);
  const matching = all.filter(({ names }) =>
    fields.every((field) => !request[field] || request[field] === names[field]),
  );
  if (matching[0] && matching.length === 1) return ok(matching[0]);

  const options = (matching.length > 0 ? matching : all).map((target) => ({
    label: targetLabel(target, subject),
    answer: { grantId: undefined, feature: undefined, plan: undefined, ...target.names },
  }));
  if (matching.length > 1) return gap("target", "target.ambiguous", "Several are running. Say which one.", options);

  const { feature, target } = request;
  const nouns = { grant: "grant", trial: "trial", courtesy: "courtesy term", any: "grant, trial or courtesy term" };
  const wanted = feature ? `grant of ${featurePhrase(feature, subject)}` : nouns[target ?? "any"];
  const opening = request.grantId ? "That grant has ended." : `The account has no ${wanted} running.`;
  if (all.length === 0) return refuse("target.none", `${opening} ${instead}`.trim());
  const running = allOf(all.map(({ names }) => targetPhrase(names, subject)));
  return gap("target", "target.none", `${opening} What it has is ${running}.`, options);
}
