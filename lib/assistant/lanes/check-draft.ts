import { referencesIn } from "@/lib/cases/references";
import { byKey, type Catalog } from "@/lib/catalog/catalog";
import { labelsOf } from "@/lib/catalog/find-feature";
import type { RequestOutline } from "@/lib/changes/request";
import type { RenderedPage } from "@/lib/handbook/page";
import { fold } from "@/lib/text/fold";
import { numbersIn } from "../claims/figures";
import { readsAsEnglish } from "../claims/vocabulary";
import { isQuestion, sentencesOf } from "../llm/sentences";
import { corpusText } from "./corpus";
import type { ReplyFacts } from "./reply-facts";

const ADDRESS = /\bhttps?:\/\/[^\s<>)]*[^\s<>).,]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\b(?:[a-z\d-]{2,}\.)+[a-z]{2,}\b/gi;

const CHANGING =
  "enabl|activat|grant|giv|gave|add|extend|upgrad|downgrad|mov|refund|credit|reimburs|waiv|approv|appl[yi]|restor|reinstat|unlock|turn|switch|cancel|issu|process|increas|rais|lift|arrang|set(?:ting)? up";
const MEANWHILE =
  "(?:(?:'ll|'ve|'re|'m|will|shall|have|has|am|are|is|was|were|be|been|being|going to|happy to|glad to|gone ahead and|able to|can|now|just|also|already|soon|\\w+ly) )";
const COMMITS = new RegExp(
  [
    `\\b(?:we|i) ${MEANWHILE}*(?:${CHANGING})\\w*`,
    `(?:\\b| )(?:been|(?:will|'ll|should|going to) ${MEANWHILE}*be|being|(?:is|are) now) ${MEANWHILE}*(?:(?:${CHANGING})\\w*|available|active|live|in place)`,
    `\\b(?:is|was) approved|\\byou (?:(?:'ll|will|should|now|can now|can expect|soon|shortly|be able to|are now able to) )+(?:get|have|receive|see|use|regain|to)\\b|\\bon its way\\b|\\b(?:we|i) (?:promise|guarantee)\\b`,
  ].join("|"),
);
const ONLY_TELLS =
  /\b(?:giv\w+|add) (?:you )?(?:an? )?(?:update|answer|call|note)|\b(?:get|have|receive) (?:an? |our )?(?:update|answer|reply|decision)\b/;

const KIND_WORDS: Partial<Record<RequestOutline["kind"], string[]>> = {
  credit: ["credit", "credited", "refund", "refunded", "money"],
  extend: ["extend", "extended", "extension"],
  cancel: ["cancel", "canceled", "cancelled", "cancellation"],
  courtesy: ["courtesy"],
};

/**
 * Whether an LLM's draft is safe to offer. Its references, addresses and numbers are checked in any language. Its
 * promises are read in English only, which a note then says.
 */
export function checkDraft(
  draft: string,
  facts: ReplyFacts,
  pages: RenderedPage[],
  catalog: Catalog,
): { notes: string[] } | { withheld: string } {
  const { account, contact, sender, standing, findings, outcomes } = facts;
  const told = [account, contact, sender, standing, ...findings, ...outcomes, corpusText(pages)].join("\n");
  if (!draft.trim()) return { withheld: "gave no usable answer" };
  if (referencesIn(draft).some((name) => !referencesIn(told).includes(name)))
    return { withheld: "named someone who is no part of this case" };
  if (draft.match(ADDRESS)?.some((address) => !told.toLowerCase().match(ADDRESS)?.includes(address.toLowerCase())))
    return { withheld: "gave an address that is on no public page" };
  const known = new Set(numbersIn(told));
  if (numbersIn(draft.replace(/^\s*\d\.\s/gm, "")).some((number) => !known.has(number)))
    return { withheld: "gave a number that is in neither the facts nor the public pages" };

  if (sentencesOf(draft).some((sentence) => promisesUnapplied(sentence, facts, catalog)))
    return { withheld: "promised a change that is not applied" };
  return {
    notes: readsAsEnglish(draft)
      ? []
      : ["It is not in English, so its promises were not checked. Read it before you send it."],
  };
}

function promisesUnapplied(sentence: string, { applied, notApplied }: ReplyFacts, catalog: Catalog): boolean {
  const words = sentence
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/'(ll|ve|re|m)\b/g, " '$1");
  if (isQuestion(sentence) || !COMMITS.test(words.replace(ONLY_TELLS, "write"))) return false;

  const named = (labels: string[]) => labels.map(fold).filter((label) => ` ${fold(sentence)} `.includes(` ${label} `));
  const labelsFor = ({ kind, feature, plan, addOn }: RequestOutline) => [
    ...(KIND_WORDS[kind] ?? []),
    ...catalog.features.filter(({ key }) => key === feature).flatMap(labelsOf),
    ...[byKey(catalog.plans, plan), byKey(catalog.addOns, addOn)].flatMap((item) => item?.name ?? []),
  ];
  const every = named([
    ...Object.values(KIND_WORDS).flat(),
    ...catalog.features.flatMap(labelsOf),
    ...catalog.plans.map(({ name }) => name),
  ]);
  const done = named(applied.flatMap(labelsFor));
  // One that names nothing is about the case's changes, and has to be true of them all.
  if (every.length === 0) return applied.length === 0 || notApplied.length > 0;
  const isToCome = / (will|'ll|shall|going to) (?!be able|now|have|see)/.test(words) && /\b(we|i)\b/.test(words);
  return isToCome || every.some((label) => !done.includes(label));
}
