import Link from "next/link";
import type { ReactNode } from "react";
import { ChangeForm } from "@/components/accounts/change-form";
import { PageBody, PageHeader } from "@/components/shell/page-header";
import { Block } from "@/components/ui/block";
import { Field } from "@/components/ui/field";
import type { Action } from "@/components/ui/use-action";
import { pathWith } from "@/lib/base/text/local-path";
import { count } from "@/lib/base/text/phrases";
import { bulkFormsFor } from "@/lib/domain/changes/request";
import type { Vocabulary } from "@/lib/domain/queries/fields";
import type { QueryText } from "@/lib/domain/queries/query";
import { readQuery } from "@/lib/domain/queries/read-query";
import { conditionPhrase } from "@/lib/domain/queries/wording";
import type { Totals } from "@/lib/records/queries/totals";

export function NewBulkScreen({
  query,
  totals,
  words,
  prepare,
}: {
  query: Pick<QueryText, "where" | "at">;
  totals: Totals;
  words: Vocabulary;
  prepare: Action<unknown>;
}): ReactNode {
  const read = readQuery(query, words);
  const which = read.ok ? conditionPhrase(read.value.where, words) : "";
  const whom = (
    <>
      <Link href={pathWith("/accounts", { ...query })} prefetch={false} className="text-accent-ink underline">
        {which ? `Accounts ${which}` : "All accounts"}
        {query.at && `, as of ${query.at}`}
      </Link>
      . Each is put to the policy, and a second person approves the whole.
    </>
  );
  const promotion = !query.at && (
    <details>
      <summary className="cursor-pointer text-muted">Make it a promotion, also for those who match later</summary>
      <div className="mt-2 flex flex-wrap gap-2">
        <Field label="Promotion's first day" name="firstDay" type="date" className="w-40" />
        <Field label="Promotion's last day" name="lastDay" type="date" className="w-40" />
      </div>
    </details>
  );
  return (
    <>
      <PageHeader title="New bulk change" />
      <PageBody label="New bulk change">
        <div className="mx-auto w-full max-w-3xl p-3 sm:p-5">
          <Block title={`Change ${count(totals.accounts, "account")}`} about={whom}>
            <ChangeForm
              about={query}
              forms={bulkFormsFor({ ...words, now: new Date() })}
              prepare={prepare}
              bulk={<div>{promotion}</div>}
            />
          </Block>
        </div>
      </PageBody>
    </>
  );
}
