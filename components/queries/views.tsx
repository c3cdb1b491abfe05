"use client";

import { Popover } from "@base-ui/react/popover";
import { Bell, Bookmark } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { buttonClass } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Field } from "@/components/ui/field";
import type { Action } from "@/components/ui/use-action";
import { keeping } from "@/components/ui/use-action";
import { pathWith } from "@/lib/base/text/local-path";
import { QUERY_PARTS, type QueryText } from "@/lib/domain/queries/query";
import type { SavedView } from "@/lib/records/queries/saved-views";

export interface ViewActions {
  saveView: FormAction;
  deleteView: Action<{ viewId: string }>;
}

/** The saved views, and a form that saves the present one. */
export function Views({
  views,
  query,
  actions,
}: {
  views: SavedView[];
  query: QueryText;
  actions: ViewActions;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const current = views.find((view) => QUERY_PARTS.every((part) => (view.query[part] ?? "") === (query[part] ?? "")));
  const own = current?.owner ? undefined : current;
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger className={buttonClass({ className: "max-w-64" })}>
        <Bookmark size={14} aria-hidden />
        <span className="truncate">{current?.name ?? "Views"}</span>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Positioner sideOffset={6} align="start" collisionPadding={12} className="z-20">
          <Popover.Popup
            aria-label="Views"
            className="w-96 max-w-[calc(100vw-24px)] divide-y rounded-lg border bg-raised shadow-lg"
          >
            {views.length > 0 && (
              <ul className="max-h-72 overflow-y-auto p-1.5">
                {views.map(({ id, name, owner, shared, watched, ...view }) => (
                  <li key={id} className="flex flex-wrap items-center gap-1">
                    <Link
                      href={pathWith("/accounts", { ...view.query })}
                      prefetch={false}
                      onClick={() => setOpen(false)}
                      className="flex min-h-8 min-w-0 flex-1 basis-40 items-center gap-2 rounded-md px-2 hover:bg-hover"
                    >
                      <bdi className="truncate font-medium">{name}</bdi>
                      {watched && <Bell size={13} role="img" aria-label="Watched" className="shrink-0 text-muted" />}
                      <span className="shrink-0 text-muted text-xs">{owner ? `${owner}'s` : shared && "Shared"}</span>
                    </Link>
                    {!owner && (
                      <ConfirmButton
                        label="Delete"
                        question="Sure?"
                        action={actions.deleteView}
                        input={{ viewId: id }}
                      />
                    )}
                  </li>
                ))}
              </ul>
            )}
            <ActionForm
              button="Save this view"
              className="grid gap-1 p-3.5"
              action={keeping(
                (fields) => actions.saveView({ ...query, ...fields }),
                () => setOpen(false),
              )}
            >
              <Field label="Name" name="name" defaultValue={current?.name} maxLength={60} />
              <Checkbox label="Share it with colleagues" name="shared" defaultChecked={own?.shared} />
              <Checkbox label="Tell me when an account enters it" name="watched" defaultChecked={own?.watched} />
            </ActionForm>
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}
