"use client";

import { Plus, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { Fragment, type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { Field, TextField } from "@/components/ui/field";
import { type Action, keeping } from "@/components/ui/use-action";
import { pathWith } from "@/lib/base/text/local-path";
import { capitalize } from "@/lib/base/text/phrases";
import type { Vocabulary } from "@/lib/domain/queries/fields";
import { allOfThese, type Condition, partsOf, type QueryText } from "@/lib/domain/queries/query";
import { readQuery } from "@/lib/domain/queries/read-query";
import { filterText } from "@/lib/domain/queries/syntax";
import { conditionPhrase } from "@/lib/domain/queries/wording";
import { chipClass, filterFormClass } from "./chip";
import { TestForm, testIn } from "./test-form";

type Open = number | "new" | "text" | "list" | undefined;

/** The filter as chips, each of which opens its own form. It is kept in the address. */
export function FilterBar({
  query,
  search,
  words,
  editing,
  saveList,
}: {
  query: QueryText;
  search: string;
  words: Vocabulary;
  /** The chip that is open at first. */
  editing?: number;
  saveList: Action<Record<string, string>, { listId: string }>;
}): ReactNode {
  const router = useRouter();
  const read = readQuery({ where: query.where }, words);
  const where = read.ok ? read.value.where : undefined;
  const isAny = where !== undefined && "any" in where;
  const parts = !where ? [] : "any" in where ? where.any : partsOf(where);
  const formFor = (index: number): Open => (parts[index] && testIn(parts[index]) ? index : "text");
  const [open, setOpen] = useState<Open>(
    !where ? "text" : editing === undefined ? undefined : isAny ? "text" : formFor(editing),
  );
  const toggle = (which: Open) => setOpen(open === which ? undefined : which);

  function show(condition: Condition): void {
    setOpen(undefined);
    router.push(pathWith("/accounts", { ...query, q: search, where: filterText(condition) }));
  }
  const showParts = (all: Condition[], any = isAny) => show(any && all.length > 1 ? { any: all } : allOfThese(all));

  return (
    <>
      <fieldset aria-label="Filters" className="flex min-w-0 flex-wrap items-center gap-1.5 border-b px-5 py-2">
        {parts.map((part, index) => {
          const phrase = capitalize(conditionPhrase(part, words));
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: two filters can be alike
            <Fragment key={index}>
              {index > 0 && (
                <Button
                  small
                  variant="quiet"
                  title={`Change to “${isAny ? "and" : "or"}”`}
                  onClick={() => showParts(parts, !isAny)}
                >
                  {isAny ? "or" : "and"}
                </Button>
              )}
              <span className={chipClass}>
                <button
                  type="button"
                  aria-expanded={open === index}
                  onClick={() => toggle(formFor(index))}
                  className="wrap-anywhere self-stretch rounded-l-md pr-1 pl-2 text-left hover:bg-hover"
                >
                  {phrase}
                </button>
                <button
                  type="button"
                  aria-label={`Remove: ${phrase}`}
                  onClick={() => showParts(parts.toSpliced(index, 1))}
                  className="self-stretch rounded-r-md px-1.5 text-muted hover:bg-hover"
                >
                  <X size={13} aria-hidden />
                </button>
              </span>
            </Fragment>
          );
        })}
        <Button small variant="quiet" aria-expanded={open === "new"} onClick={() => toggle("new")}>
          <Plus size={14} aria-hidden /> Filter
        </Button>
        <Button small variant="quiet" aria-expanded={open === "list"} onClick={() => toggle("list")}>
          Paste a list
        </Button>
        <Button small variant="quiet" aria-expanded={open === "text"} onClick={() => toggle("text")}>
          Edit as text
        </Button>
      </fieldset>
      {(open === "new" || typeof open === "number") && (
        <TestForm
          key={open}
          initial={open !== "new" && parts[open] ? testIn(parts[open]) : undefined}
          words={words}
          onDone={(test) => showParts(open === "new" ? [...parts, test] : parts.with(open, test))}
          onCancel={() => setOpen(undefined)}
        />
      )}
      {open === "text" && (
        <ActionForm
          button="Apply"
          className={filterFormClass}
          action={async (fields) => {
            const typed = readQuery(fields, words);
            if (typed.ok) show(typed.value.where);
            return typed;
          }}
        >
          <Field
            label="Filter"
            name="where"
            autoFocus
            defaultValue={query.where}
            placeholder="plan:pro and not (has:sso or used >= 80%)"
            className="min-w-0 flex-1 basis-72 [&_input]:font-mono"
          />
        </ActionForm>
      )}
      {open === "list" && (
        <ActionForm
          button="Use this list"
          className={filterFormClass}
          action={keeping(saveList, ({ listId }) =>
            showParts([...parts, { field: "list", operator: ":", values: [listId] }]),
          )}
        >
          <TextField
            label="Names, ids or emails, one on each line"
            name="text"
            rows={6}
            autoFocus
            className="flex-1 basis-72"
          />
        </ActionForm>
      )}
    </>
  );
}
