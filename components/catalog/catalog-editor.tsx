"use client";

import { type ReactNode, useMemo, useState } from "react";
import { useKept } from "@/components/shell/use-kept";
import { Block } from "@/components/ui/block";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { type Action, useAction } from "@/components/ui/use-action";
import { allOf, count } from "@/lib/base/text/phrases";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import type { CatalogPreview } from "@/lib/records/catalog/apply-catalog";
import { CatalogReview } from "./catalog-review";
import { CatalogTables } from "./catalog-tables";
import { focusCell } from "./cell-grid";
import { type CatalogDraft, faultsIn, fromDraft, isUnfilled, toDraft } from "./draft";
import { FollowOrKeep } from "./follow-or-keep";

interface Source {
  text: string;
  /** It was made from the tables, so its lines mean nothing to the admin. */
  byName: boolean;
  /** The version that the edits began from. */
  began: number;
  keep: string[];
}

export interface CatalogActions {
  preview: Action<Source, CatalogPreview>;
  apply: Action<Source & { basedOn: number }, { version: number }>;
}

interface Props {
  catalog: Catalog;
  yaml: string;
  version: number;
  actions: CatalogActions;
}

/** Nothing is applied until what it changes has been shown. Editing again takes that review back. Edits are kept until they are applied or discarded. */
export function CatalogEditor({ catalog, yaml, version, actions }: Props): ReactNode {
  const { pending, error, run, clear } = useAction();
  const [prefersText, setPrefersText] = useState(false);
  const [edited, setEdited] = useKept<{ began: number; draft?: CatalogDraft; text?: string }>("catalog-cells");
  const [review, setReview] = useState<CatalogPreview>();
  const [applied, setApplied] = useState<number>();
  const asText = edited ? edited.text !== undefined : prefersText;
  const began = edited?.began ?? version;
  const stored = useMemo(() => toDraft(catalog), [catalog]);
  const draft = edited?.draft ?? stored;
  const [typed, setTyped] = useState("");
  /** For each changed plan that has customers: whether they keep what they have. */
  const [keeps, setKeeps] = useState<Record<string, boolean>>({});
  // What is merely not filled in yet is no fault until the admin asks for a review.
  const [isChecked, setIsChecked] = useState(false);
  const allFaults = useMemo(
    () => (edited?.draft ? faultsIn(edited.draft, catalog) : new Map<string, string>()),
    [edited?.draft, catalog],
  );
  const faults = isChecked ? allFaults : new Map([...allFaults].filter(([address]) => !isUnfilled(draft, address)));
  const sourceWith = (answers: typeof keeps): Source => ({
    ...(asText
      ? { text: edited?.text ?? yaml, byName: false }
      : { text: JSON.stringify(fromDraft(draft, catalog)), byName: true }),
    began,
    keep: Object.keys(answers).filter((plan) => answers[plan]),
  });
  const undecided = review?.plans.filter(({ key }) => keeps[key] === undefined) ?? [];

  function askForReview(): void {
    const [first] = [...allFaults.keys()].reverse();
    setIsChecked(first !== undefined);
    if (first === undefined) run(preview, sourceWith(keeps));
    else {
      setTyped("");
      focusCell(first);
    }
  }
  function decide(plan: string, isKept: boolean): void {
    setKeeps({ ...keeps, [plan]: isKept });
    run(preview, sourceWith({ ...keeps, [plan]: isKept }));
  }
  function edit(next?: { draft?: CatalogDraft; text?: string }): void {
    setPrefersText(asText);
    setEdited(next && { ...next, began });
    setReview(undefined);
    setKeeps({});
    setApplied(undefined);
    clear();
  }
  async function preview(input: Source) {
    const previewed = await actions.preview(input);
    if (previewed.ok) setReview(previewed.value);
    return previewed;
  }
  async function apply(input: Source & { basedOn: number }) {
    const done = await actions.apply(input);
    setReview(undefined);
    if (done.ok) edit();
    if (done.ok) setApplied(done.value.version);
    return done;
  }

  const switcher = (
    <Button disabled={edited !== undefined} onClick={() => setPrefersText(!asText)}>
      {asText ? "Edit as tables" : "Edit as YAML"}
    </Button>
  );
  return (
    <>
      <Block
        title="Catalog"
        about={
          version === 0
            ? "Start with your features, then say which plans have them."
            : `Version ${version}. Questions about the past use the version of that time.`
        }
        action={switcher}
      >
        {applied && <Notice tone="good">Version {applied} is in force.</Notice>}
        {asText && (
          <TextField
            label="YAML or JSON"
            rows={26}
            spellCheck={false}
            className="[&_textarea]:font-mono [&_textarea]:text-xs"
            value={edited?.text ?? yaml}
            onChange={(event) => edit({ text: event.target.value })}
          />
        )}
      </Block>
      {!asText && (
        <CatalogTables
          draft={draft}
          faults={faults}
          typed={typed}
          onType={setTyped}
          onChange={(next) => edit({ draft: next })}
        />
      )}

      {edited && (
        <section
          aria-label="Review"
          className="sticky bottom-3 z-10 grid gap-3 rounded-lg border border-line-strong bg-raised p-3.5 shadow-lg"
        >
          <ErrorNotice error={error} className="whitespace-pre-line" />
          {review && <CatalogReview review={review} />}
          {review && <FollowOrKeep plans={review.plans} keeps={keeps} onDecide={decide} />}
          <div className="flex flex-wrap items-center justify-end gap-2">
            <p className="flex-1 font-medium max-sm:basis-full">
              {faults.size > 0 ? (
                <span role="alert" className="text-bad">
                  {count(faults.size, "cell needs", "cells need")} correcting.
                </span>
              ) : undecided.length > 0 ? (
                `Say what happens to the customers of ${allOf(undecided.map(({ name }) => name))}.`
              ) : !review ? (
                `Your changes are not applied yet.${began < version ? ` They began from version ${began}, and reviewing joins them with what has been applied since.` : ""}`
              ) : review.differences.length === 0 ? (
                "That is the catalog already."
              ) : (
                `This affects ${count(review.accounts, "account")}, at once.`
              )}
            </p>
            <Button onClick={() => edit()}>Discard</Button>
            {review?.differences.length ? (
              <Button
                variant="primary"
                pending={pending}
                disabled={undecided.length > 0}
                onClick={() => run(apply, { ...sourceWith(keeps), basedOn: review.basedOn })}
              >
                Apply
              </Button>
            ) : (
              <Button variant="primary" pending={pending} onClick={askForReview}>
                Review changes
              </Button>
            )}
          </div>
        </section>
      )}
    </>
  );
}
