import { decimalsOf } from "@/lib/base/money/money";
import { must, ok, type Result, type ValueOf } from "@/lib/base/result";
import { csvStream } from "@/lib/base/text/csv";
import { MINUTE } from "@/lib/base/time/span";
import type { Actor } from "@/lib/kernel/operation/actor";
import type { Giving } from "./given";
import { OUTCOMES } from "./giving";
import type { PeriodName } from "./period";
import { readGifts } from "./read-gifts";
import { type Report, viewReport } from "./report";

/** A line for each thing that was given, the earliest first. */
export async function giftsAsCsv(actor: Actor, period: PeriodName): Promise<Result<ReadableStream<Uint8Array>>> {
  const first = await readGifts(actor, period);
  if (!first.ok) return first;
  async function* pages(start: ValueOf<typeof readGifts>) {
    for (let page = start; ; page = must(await readGifts(actor, { ...period, after: page.next }))) {
      yield page.rows;
      if (!page.next) return;
    }
  }
  const headings = [
    "Day",
    "Account",
    "Account (id)",
    "What",
    "Days",
    "Units",
    "Worth",
    "Currency",
    "By",
    "Reason",
    "Outcome",
  ];
  return ok(csvStream(headings, pages(first.value)));
}

type Figures = [row: string, figures: Record<string, number | undefined>];

const ofGiving = ({ label, changes, days, units, worth }: Giving): Figures => [
  label,
  {
    Changes: changes,
    Days: days,
    Units: units,
    ...Object.fromEntries(worth.map(({ amount, currency }) => [currency, amount / 10 ** decimalsOf(currency)])),
  },
];

function tablesOf({ given, conversions, stops, approvals, policies }: Report): Record<string, Figures[]> {
  const minutes = (wait?: number) => wait && Math.round(wait / MINUTE);
  const { approved, denied, waiting, undecided, median, ninthDecile, waits } = approvals;
  return {
    "Given, by month": given.byMonth.map(ofGiving),
    "Given, by what": given.byWhat.map(ofGiving),
    "Given, by person": given.byUser.map(ofGiving),
    "Given, by reason": given.byReason.map(ofGiving),
    "Given, by account": given.byAccount.map(ofGiving),
    "Given again and again": given.repeats.map(ofGiving),
    "Became paid": conversions.map(({ label, paid, running, unpaid }) => [
      label,
      { [OUTCOMES.paid]: paid, [OUTCOMES.running]: running, [OUTCOMES.unpaid]: unpaid },
    ]),
    "Stopped by": stops.map(({ feature, cause, accounts }) => [`${feature}: ${cause}`, { Accounts: accounts }]),
    Approvals: [
      ["All", { Approved: approved, Denied: denied, Waiting: waiting, "Expired or withdrawn": undecided }],
      ["Minutes waited", { Median: minutes(median), "9 in 10": minutes(ninthDecile) }],
      ...waits.map(({ label, value }): Figures => [label, { Requests: value }]),
    ],
    Policies: policies.map(({ label, refused, sent }) => [label, { Refused: refused, "Sent to an approver": sent }]),
  };
}

/** Every figure of the report, one on each line, which suits a pivot table. */
export async function reportAsCsv(actor: Actor, period: PeriodName): Promise<Result<ReadableStream<Uint8Array>>> {
  const report = await viewReport(actor, period);
  if (!report.ok) return report;
  const lines = Object.entries(tablesOf(report.value)).flatMap(([table, rows]) =>
    rows.flatMap(([row, figures]) =>
      Object.entries(figures).flatMap(([name, value]) => (value === undefined ? [] : [[table, row, name, value]])),
    ),
  );
  return ok(csvStream(["Table", "Row", "Figure", "Value"], [lines].values()));
}
