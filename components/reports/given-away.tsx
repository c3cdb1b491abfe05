import Link from "next/link";
import type { ReactNode } from "react";
import { ColumnChart, ShareBar } from "@/components/ui/bars";
import { Block, Boxed } from "@/components/ui/block";
import { Table } from "@/components/ui/table";
import { formatMoney } from "@/lib/base/money/money";
import { count, formatNumber, oneLine } from "@/lib/base/text/phrases";
import { formatShortDate } from "@/lib/base/time/format";
import type { Giving } from "@/lib/desk/reports/given";
import type { Report } from "@/lib/desk/reports/report";
import { Figures } from "./figures";

const MOST_COLUMNS = 90;

const worthOf = ({ worth }: Giving) => worth.map(formatMoney).join(" + ");

/** With `entries`, a person and an account link to their part of the audit log. */
export function GivenAway({ given, entries }: Pick<Report, "given"> & { entries?(filter: object): string }): ReactNode {
  const { inAll, byDay } = given;
  const step = byDay.length > MOST_COLUMNS ? 7 : 1;
  const bars = byDay.flatMap(({ key }, index) =>
    index % step === 0
      ? {
          label: formatShortDate(key, "UTC"),
          value: byDay.slice(index, index + step).reduce((sum, { days }) => sum + days, 0),
        }
      : [],
  );
  const toAccount = (key: string) => (entries ? entries({ q: key.slice(0, 36) }) : `/accounts/${key.slice(0, 36)}`);
  const unpriced =
    inAll.unpriced > 0 ? ` The catalog has no price for ${formatNumber(inAll.unpriced)} of the changes.` : "";
  return (
    <>
      <Block
        title="Given away"
        about={`Grants, trials, courtesy terms, their extensions, and credits. Days count as they were given, even if revoked since. Worth is at the list prices of the day.${unpriced}`}
      >
        <div className="rounded-lg border">
          <Figures
            figures={{
              Changes: formatNumber(inAll.changes),
              "Days given": formatNumber(inAll.days),
              Accounts: formatNumber(given.accounts),
              Worth: worthOf(inAll) || (inAll.unpriced > 0 ? "No price" : "None"),
            }}
          />
          <div className="p-4">
            <ColumnChart
              title={`Days given, by ${step > 1 ? "week" : "day"}`}
              bars={bars}
              format={(days) => count(days, "day")}
            />
          </div>
        </div>
        {inAll.changes > 0 && (
          <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-2">
            <Ranking heading="What" rows={given.byWhat} />
            <Ranking heading="Why" rows={given.byReason} />
            <Ranking heading="By whom" rows={given.byUser} linkTo={entries && ((who) => entries({ who }))} />
            <Ranking heading="To whom" rows={given.byAccount} linkTo={toAccount} />
            {given.byMonth.length > 1 && <Ranking heading="Month" rows={given.byMonth} />}
          </div>
        )}
      </Block>
      {given.repeats.length > 0 && (
        <Block title="Given again and again" about="The accounts that got the same thing most often in this time.">
          <Ranking heading="To whom, and what" rows={given.repeats} linkTo={toAccount} />
        </Block>
      )}
    </>
  );
}

function Ranking({
  heading,
  rows,
  linkTo,
}: {
  heading: string;
  rows: Giving[];
  linkTo?(key: string): string;
}): ReactNode {
  const most = Math.max(...rows.map(({ days }) => days));
  const cell = ({ key, label, days }: Giving) => (
    <div className="wrap-anywhere grid min-w-28 gap-1">
      {linkTo ? (
        <Link href={linkTo(key)} prefetch={false} className="after:absolute after:inset-0">
          <bdi>{oneLine(label, 80)}</bdi>
        </Link>
      ) : (
        <bdi>{oneLine(label, 80)}</bdi>
      )}
      <ShareBar value={days} of={most} />
    </div>
  );
  const units = {
    heading: "Units",
    minor: true,
    className: "tabular-nums",
    cell: ({ units }: Giving) => (units ? formatNumber(units) : ""),
  };
  return (
    <Boxed>
      <Table
        rows={rows}
        keyOf={({ key }) => key}
        columns={[
          { heading, className: "w-full", cell },
          { heading: "Changes", minor: true, className: "tabular-nums", cell: ({ changes }) => formatNumber(changes) },
          { heading: "Days", className: "tabular-nums", cell: ({ days }) => formatNumber(days) },
          ...(rows.some((row) => row.units) ? [units] : []),
          {
            heading: "Worth",
            className: "whitespace-nowrap tabular-nums",
            cell: (row) => worthOf(row) || <span className="text-muted">{row.unpriced > 0 ? "No price" : "None"}</span>,
          },
        ]}
      />
    </Boxed>
  );
}
