import type { ReactNode } from "react";
import { ShareBar } from "@/components/ui/bars";
import { Block, Boxed } from "@/components/ui/block";
import { Table } from "@/components/ui/table";
import { formatNumber } from "@/lib/base/text/phrases";
import type { Report } from "@/lib/desk/reports/report";

const figure = "w-24 tabular-nums";

const Empty = ({ children }: { children: string }) => (
  <p className="rounded-lg border px-4 py-3 text-muted">{children}</p>
);

export function Outcomes({ conversions, stops }: Pick<Report, "conversions" | "stops">): ReactNode {
  return (
    <>
      <Block
        title="Became paid"
        about="Of what began in this time: whether the account pays for as much now, or did 30 days after it ended."
      >
        {conversions.length === 0 ? (
          <Empty>No trial, courtesy term or grant was given in this time.</Empty>
        ) : (
          <Boxed>
            <Table
              rows={conversions}
              keyOf={({ label }) => label}
              columns={[
                { heading: "What", className: "sm:w-80", cell: ({ label }) => label },
                {
                  heading: "Share that became paid",
                  unlabelled: true,
                  minor: true,
                  cell: ({ paid, running, unpaid }) => <ShareBar value={paid} of={paid + running + unpaid} />,
                },
                { heading: "Paid", className: figure, cell: ({ paid }) => formatNumber(paid) },
                { heading: "Not paid", className: figure, cell: ({ unpaid }) => formatNumber(unpaid) },
                { heading: "Running", className: figure, cell: ({ running }) => formatNumber(running) },
              ]}
            />
          </Boxed>
        )}
      </Block>
      <Block
        title="What stopped customers"
        about="Accounts for which a check in the chat answered No, or whose meter ran out."
      >
        {stops.length === 0 ? (
          <Empty>Nothing is known to have stopped a customer in this time.</Empty>
        ) : (
          <Boxed>
            <Table
              rows={stops}
              keyOf={({ feature, cause }) => `${feature} ${cause}`}
              columns={[
                { heading: "Feature", className: "sm:w-56", cell: ({ feature }) => feature },
                { heading: "Cause", className: "sm:w-64", cell: ({ cause }) => cause },
                {
                  heading: "Share of the most",
                  unlabelled: true,
                  minor: true,
                  cell: ({ accounts }) => <ShareBar value={accounts} of={stops[0]?.accounts ?? 0} />,
                },
                { heading: "Accounts", className: figure, cell: ({ accounts }) => formatNumber(accounts) },
              ]}
            />
          </Boxed>
        )}
      </Block>
    </>
  );
}
