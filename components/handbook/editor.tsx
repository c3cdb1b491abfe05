"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useDeferredValue, useState } from "react";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Field, SelectField, TextField } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { type Action, keeping, useAction } from "@/components/ui/use-action";
import type { Edit, Saved } from "@/lib/handbook/edit-page";
import { type Content, pagePath, VISIBILITIES, VISIBILITY_LABELS, type Visibility } from "@/lib/handbook/page";
import type { EditedPage } from "@/lib/handbook/view-handbook";
import { PageText } from "./page-text";
import { useUnsaved } from "./use-unsaved";

export interface EditorActions {
  save: Action<Edit, Saved>;
  withdraw: Action<{ id: string; revision: number; deletes: boolean }>;
}

const BLANK: Content = { title: "", body: "", visibility: "internal" };

export function Editor({ page, actions }: { page?: EditedPage; actions: EditorActions }): ReactNode {
  const router = useRouter();
  const { pending, error, run } = useAction();
  const [saved, setSaved] = useState<Content>(page ?? BLANK);
  const [{ title, body, visibility }, setTyped] = useState(saved);
  // Its own, and not the page's: a refresh must not make another admin's revision the one that this text replaces.
  const [basis, setBasis] = useState(page && { id: page.id, revision: page.revision });
  const content = { title, body, visibility };
  const isUnsaved = title !== saved.title || body !== saved.body || visibility !== saved.visibility;
  const previewed = useDeferredValue(body);

  const forget = useUnsaved(`page:${page?.id ?? "new"}`, isUnsaved ? { content, basis } : undefined, (kept) => {
    setTyped(kept.content);
    setBasis(kept.basis);
  });

  function discard(): void {
    setSaved(page ?? BLANK);
    setTyped(page ?? BLANK);
    setBasis(page && { id: page.id, revision: page.revision });
  }

  function save(publish: boolean): void {
    const afterwards = ({ id, revision, slug }: Saved) => {
      forget();
      setSaved(content);
      setBasis({ id, revision });
      if (publish && slug) router.push(pagePath(slug));
      else router.replace(`/handbook/edit?page=${id}`);
    };
    run(keeping(actions.save, afterwards), { ...content, page: basis, publish });
  }

  const state = isUnsaved
    ? "Not saved"
    : !page
      ? ""
      : !page.slug
        ? "Draft"
        : page.hasDraft
          ? "Published, with a newer draft"
          : "Published";
  return (
    <>
      <PageHeader
        title={basis ? "Edit page" : "New page"}
        beside={<span role="status">{state && <Badge tone={isUnsaved ? "warn" : "neutral"}>{state}</Badge>}</span>}
      >
        {basis && (
          <ConfirmButton
            label="Delete"
            question="Delete it for good?"
            action={keeping(actions.withdraw, () => router.push("/handbook"))}
            input={{ ...basis, deletes: true }}
          />
        )}
        {basis && page?.slug && (
          <ActionButton
            action={keeping(actions.withdraw, () => setBasis({ ...basis, revision: basis.revision + 1 }))}
            input={{ ...basis, deletes: false }}
            small
          >
            Unpublish
          </ActionButton>
        )}
        {isUnsaved && (
          <Button small disabled={pending} onClick={discard}>
            Discard changes
          </Button>
        )}
        <Button small disabled={pending} onClick={() => save(false)}>
          Save draft
        </Button>
        <Button small variant="primary" pending={pending} onClick={() => save(true)}>
          Publish
        </Button>
      </PageHeader>
      <PageBody label="Editor">
        <div className="grid w-full max-w-7xl grid-cols-1 items-start gap-x-8 gap-y-4 p-5 lg:grid-cols-2">
          <ErrorNotice error={error} className="lg:col-span-2" />
          <div className="grid grid-cols-1 gap-3">
            <Field
              label="Title"
              value={title}
              onChange={({ target }) => setTyped({ ...content, title: target.value })}
            />
            <SelectField
              label="Visibility"
              value={visibility}
              onChange={({ target }) => setTyped({ ...content, visibility: target.value as Visibility })}
            >
              {VISIBILITIES.map((one) => (
                <option key={one} value={one}>
                  {VISIBILITY_LABELS[one].join(": ")}
                </option>
              ))}
            </SelectField>
            <TextField
              label="Text"
              hint="Markdown, with tables. Short paragraphs under clear headings are found best. Keep customers' data out of it."
              rows={24}
              value={body}
              onChange={({ target }) => setTyped({ ...content, body: target.value })}
            />
          </div>
          <section aria-label="Preview" className="grid grid-cols-1 gap-1">
            <p className="font-medium text-muted text-xs">Preview</p>
            <div className="min-h-40 rounded-lg border p-5">
              {previewed.trim() ? (
                <PageText body={previewed} />
              ) : (
                <p className="text-muted">The page shows here as you write.</p>
              )}
            </div>
          </section>
        </div>
      </PageBody>
    </>
  );
}
