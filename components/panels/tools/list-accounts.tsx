import { Pencil } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { labelOf } from "@/components/chat/reference";
import { chipClass } from "@/components/queries/chip";
import { queryOf } from "@/lib/agents/tools/list-accounts";
import { pathWith } from "@/lib/base/text/local-path";
import { capitalize } from "@/lib/base/text/phrases";
import { replaceReferences } from "@/lib/domain/references";
import { CandidatesPanel } from "../candidates-panel";
import type { PanelProps } from "../panel";

const linkClass = "text-accent-ink underline";

/** It leads with the filters as they were understood, each of which opens for editing on the accounts page. */
export default function AccountListPanel({ answer, choices, context }: PanelProps<"list_accounts">): ReactNode {
  const { query, filters } = queryOf(answer, context.wording);
  const chips = [...filters, ...(query.at ? [`as of ${query.at}`] : [])].map((filter, index) => (
    <Link
      key={filter}
      href={pathWith("/accounts", { ...query, edit: index < filters.length ? String(index) : undefined })}
      prefetch={false}
      title="Edit this filter"
      className={`${chipClass} gap-1.5 px-2 font-normal hover:bg-hover`}
    >
      {capitalize(replaceReferences(filter, (_, written) => labelOf(written, context.names)))}
      <Pencil size={12} className="shrink-0 text-muted" aria-hidden />
    </Link>
  ));
  const links = (
    <span className="flex flex-wrap gap-x-4">
      <Link href={pathWith("/accounts", { ...query })} prefetch={false} className={linkClass}>
        {answer.more ? "Show them all" : "Open as a view"}
      </Link>
      {answer.accounts.length > 0 && context.actions && (
        <Link href={pathWith("/bulk/new", { where: query.where, at: query.at })} prefetch={false} className={linkClass}>
          Change these…
        </Link>
      )}
    </span>
  );
  return (
    <CandidatesPanel
      label="Accounts"
      title={
        <span className="flex flex-wrap items-center gap-1.5">
          <span className="mr-1">Accounts</span>
          {chips}
        </span>
      }
      choices={choices}
      accounts={answer.accounts}
      more={links}
      context={context}
    />
  );
}
