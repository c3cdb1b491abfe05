import type { ReactNode } from "react";
import { AccountLink } from "@/components/accounts/account-link";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Boxed } from "@/components/ui/block";
import { Move } from "@/components/ui/move";
import { Pager } from "@/components/ui/pager";
import { SearchBox } from "@/components/ui/search-box";
import { Table } from "@/components/ui/table";
import { Tabs } from "@/components/ui/tabs";
import { pathWith } from "@/lib/base/text/local-path";
import { count, formatNumber } from "@/lib/base/text/phrases";
import type { RowState } from "@/lib/desk/bulk/bulk";
import type { BulkView, ShownRow } from "@/lib/desk/bulk/view-bulk";
import { ROW_STATES } from "@/lib/desk/bulk/wording";
import type { BulkActions } from "./bulk-controls";

const MOST_MOVES = 3;

export interface Shown {
  show?: RowState;
  search: string;
  page: number;
}

export function BulkRows({
  view: { bulk, totals, rows, more },
  shown,
  takeOut,
}: {
  view: BulkView;
  shown: Shown;
  takeOut: BulkActions["takeOut"];
}): ReactNode {
  const { show, search, page } = shown;
  const hrefOf = (params: object) => pathWith(`/bulk/${bulk.id}`, { show, q: search, ...params });
  const states = (Object.keys(ROW_STATES) as RowState[]).filter((state) => totals.rows[state] > 0 || state === show);
  const isOff = ["denied", "canceled", "expired"].includes(bulk.state);
  const names = { ...ROW_STATES, ...(isOff && { included: "Not changed" }) };
  const tabs = [undefined, ...states].map((state) => ({
    label: state ? `${names[state]} (${formatNumber(totals.rows[state])})` : "All",
    href: hrefOf({ show: state }),
    current: state === show,
  }));
  const toggle = ({ accountId, name, state }: ShownRow) =>
    bulk.state === "prepared" &&
    (state === "included" || state === "taken-out") && (
      <ActionButton
        small
        action={takeOut}
        input={{ bulkId: bulk.id, accountIds: [accountId], out: state === "included" }}
        aria-label={`${state === "included" ? "Take out" : "Put back"} ${name}`}
        className="whitespace-nowrap"
      >
        {state === "included" ? "Take out" : "Put back"}
      </ActionButton>
    );
  return (
    <section aria-label="Accounts" className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Tabs label="Rows" tabs={tabs} />
        <SearchBox label="Search these accounts" placeholder="Name, id or a member's email" />
      </div>
      {rows.length === 0 ? (
        <p className="rounded-lg border px-4 py-3 text-muted">
          No account is here{bulk.endsAt && !search ? " yet" : ""}.
        </p>
      ) : (
        <Boxed>
          <Table
            rows={rows}
            keyOf={({ accountId }) => accountId}
            columns={[
              {
                heading: "Account",
                className: "align-top sm:w-56",
                cell: ({ accountId, name, externalId }) => (
                  <>
                    <AccountLink id={accountId} name={name} />
                    <bdi className="wrap-anywhere block text-muted text-xs">{externalId}</bdi>
                  </>
                ),
              },
              {
                heading: "Outcome",
                minor: true,
                className: "w-28 align-top",
                cell: ({ state }) => (
                  <Badge tone={state === "applied" ? "good" : state === "skipped" ? "warn" : "neutral"}>
                    {names[state]}
                  </Badge>
                ),
              },
              { heading: "Before and after", className: "align-top", cell: (row) => <Effect {...row} /> },
              { heading: "Take out", unlabelled: true, className: "w-px py-1.5! align-top", cell: toggle },
            ]}
          />
        </Boxed>
      )}
      <Pager previous={page > 1 && hrefOf({ page: page - 1 })} next={more && hrefOf({ page: page + 1 })} />
    </section>
  );
}

function Effect({ moves, remarks, state }: ShownRow): ReactNode {
  const list = (some: typeof moves) => (
    <ul className="grid gap-1">
      {some.map((move) => (
        <Move key={move.name} {...move} />
      ))}
    </ul>
  );
  if (state === "taken-out") return <span className="text-muted">It stays as it is.</span>;
  return (
    <div className="grid gap-1">
      {moves.length > 0 && list(moves.slice(0, MOST_MOVES))}
      {moves.length > MOST_MOVES && (
        <details>
          <summary className="cursor-pointer text-muted">{count(moves.length - MOST_MOVES, "more feature")}</summary>
          {list(moves.slice(MOST_MOVES))}
        </details>
      )}
      {remarks.length > 0 && <p className="text-muted">{remarks.join(" ")}</p>}
    </div>
  );
}
