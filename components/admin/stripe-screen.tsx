import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Block, Boxed } from "@/components/ui/block";
import { Notice } from "@/components/ui/notice";
import { OutsideLink } from "@/components/ui/outside-link";
import { Fact, Facts } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { Action } from "@/components/ui/use-action";
import type { ValueOf } from "@/lib/base/result";
import { count, formatNumber } from "@/lib/base/text/phrases";
import type { viewStripe } from "@/lib/sync/stripe/manage";
import { AdminFrame } from "./admin-frame";
import { LinkedCustomers } from "./linked-customers";
import { type LinkCustomer, LinkForm, type MapPrice, PriceForm } from "./stripe-forms";

interface Props extends ValueOf<typeof viewStripe> {
  actions: {
    sync: Action<undefined>;
    setWrites: Action<{ on: boolean }>;
    mapPrice: MapPrice;
    link: LinkCustomer;
    unlink: Action<{ customerId: string }>;
    createAccounts: Action<{ customerId?: string }>;
  };
}

export function StripeScreen(props: Props): ReactNode {
  const { connected, livemode, events, metadataKey, sync, failure, prices, customers, wording, actions } = props;
  const compare = connected && (
    <ActionButton action={actions.sync} input={undefined}>
      Compare now
    </ActionButton>
  );
  return (
    <AdminFrame page="Stripe">
      <Block
        title="Stripe"
        about="Subscriptions and invoices are read at first, after each event, and again every night. Nothing is written to Stripe but what your team confirms."
        action={compare}
      >
        {failure && <Notice tone="warn">{failure} It will be tried again.</Notice>}
        <Facts>
          <Fact term="Key">
            {!connected &&
              "Not set. Set STRIPE_API_KEY to a key that reads customers, subscriptions, products, invoices, credit notes, refunds and disputes, and restart. For credits it must also write customers."}
            {connected && <Badge tone={livemode ? "good" : "warn"}>{livemode ? "Live mode" : "Test mode"}</Badge>}
            {connected &&
              !livemode &&
              " Test subscriptions give access until a live key is set. No credit moves real money."}
          </Fact>
          <Fact term="Events">
            {events.on
              ? `Received at ${events.address}`
              : `Off. In Stripe, send customer.updated, customer.subscription.*, product.updated, invoice.paid, credit_note.*, charge.refunded and charge.dispute.* as snapshot events to ${events.address}, and set STRIPE_WEBHOOK_SECRET.`}
          </Fact>
          <Fact term="Accounts">A customer joins the account whose id is in its metadata under “{metadataKey}”.</Fact>
          {sync && (
            <Fact term="Last compared">
              {count(sync.subscriptions, "subscription")} read and {count(sync.corrected, "account")} updated,{" "}
              {sync.finishedAt ? <Time at={sync.finishedAt} wording={wording} /> : "so far"}
            </Fact>
          )}
        </Facts>
      </Block>

      {connected && (
        <Block
          title="Changes in Stripe"
          about={
            props.writes
              ? "Changes of plan, seats, add-ons and trials, and cancellations, are made in Stripe, after its preview of the charge."
              : "Only credits are written to Stripe. Turn this on to make changes of plan, seats, add-ons and trials, and cancellations, there too. The key must then write subscriptions, and read prices."
          }
          action={
            <ActionButton action={actions.setWrites} input={{ on: !props.writes }}>
              {props.writes ? "Turn off" : "Turn on"}
            </ActionButton>
          }
        />
      )}
      {prices.length > 0 && (
        <Block
          title="Prices"
          about="A product that is called like a plan or an add-on stands for it. A price that is not mapped gives nothing new, and takes nothing away. A plan's seats replace its number, and extra seats add to it."
        >
          <Boxed>
            <Table
              rows={prices}
              keyOf={({ id }) => id}
              columns={[
                {
                  heading: "Price",
                  cell: ({ id, product, detail, mapping }) => (
                    <>
                      <span className="mr-2 font-medium">{product}</span>
                      {!mapping && <Badge tone="warn">Not mapped</Badge>}
                      {mapping?.unconfirmed && <Badge tone="warn">Is its quantity seats?</Badge>}
                      <span className="wrap-anywhere block text-muted text-xs">
                        {[detail, id].filter(Boolean).join(" · ")}
                      </span>
                    </>
                  ),
                },
                {
                  heading: "Subscriptions",
                  minor: true,
                  className: "tabular-nums",
                  cell: ({ subscriptions }) => formatNumber(subscriptions),
                },
                {
                  heading: "Stands for",
                  cell: (price) => (
                    <PriceForm
                      key={JSON.stringify(price.mapping)}
                      price={price}
                      catalog={wording.catalog}
                      save={actions.mapPrice}
                    />
                  ),
                },
              ]}
            />
          </Boxed>
        </Block>
      )}
      {customers.length > 0 && <Unlinked {...props} />}
      {(connected || props.linked.length > 0) && <LinkedCustomers linked={props.linked} unlink={actions.unlink} />}
    </AdminFrame>
  );
}

function Unlinked({ customers, unmatched, actions }: Props): ReactNode {
  const createAll = unmatched > 1 && (
    <ActionButton action={actions.createAccounts} input={{}}>
      Create accounts for all {formatNumber(unmatched)} with no match
    </ActionButton>
  );
  const whyOf = ({ doubt, claims, account, pinned }: Props["customers"][number]) => {
    if (pinned && !account) return "An admin unlinked it.";
    if (doubt === "no-match") return claims ? `No account has the id “${claims}”.` : "Its metadata names no account.";
    return account
      ? `It is linked to “${account}”, and also matches another${claims ? ` (its metadata says “${claims}”)` : ""}.`
      : "It matches more than one account.";
  };
  return (
    <Block
      title="Customers to link"
      about="A customer's subscriptions count once it has an account."
      action={createAll}
    >
      <Boxed>
        <Table
          rows={customers}
          keyOf={({ id }) => id}
          columns={[
            {
              heading: "Customer",
              cell: (customer) => (
                <>
                  <OutsideLink to={customer.url}>{customer.name}</OutsideLink>
                  <span className="block text-muted text-xs">{whyOf(customer)}</span>
                </>
              ),
            },
            {
              heading: "Account",
              cell: ({ id, name, doubt }) => (
                <LinkForm customerId={id} name={name} link={actions.link}>
                  {doubt === "no-match" && (
                    <ActionButton action={actions.createAccounts} input={{ customerId: id }}>
                      Create account
                    </ActionButton>
                  )}
                </LinkForm>
              ),
            },
          ]}
        />
      </Boxed>
    </Block>
  );
}
