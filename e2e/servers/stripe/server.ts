import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import { type Balances, openBalances } from "./balances";
import {
  type Customer,
  type Event,
  type Invoice,
  itemsOf,
  pageOf,
  productOf,
  type Sold,
  subscriptionOf,
} from "./objects";

const KEY = "rk_test_standin";
const SECRET = "whsec_standin";
/** Stripe may send fewer than were asked for, and so few rows are enough to need paging. */
const PAGE_SIZE = 2;
const DAY_SECONDS = 86_400;

export interface SignedEvent {
  body: string;
  signature: string;
}

export interface StripeStandIn {
  env: Record<string, string>;
  requests: string[];
  /** The status of a request that is to fail. */
  fails(request: string): number | undefined;
  /** As API versions since 2025-03-31 have it. */
  periodOnItems: boolean;
  /** Each creates or changes one object, and returns the event that Stripe would send. */
  customer(id: string, fields?: Partial<Customer>): SignedEvent;
  subscription(id: string, fields: Partial<Sold>): SignedEvent;
  invoice(id: string, fields: Partial<Invoice>): SignedEvent;
  balances: Balances;
  /** Called before and after a balance is credited. A request that hangs gets no further, and is never answered. */
  onCredit(moment: "before" | "after"): "go on" | "hang";
  close(): Promise<void>;
}

/** The few routes of Stripe's API that the product uses. New subscriptions began ten days before `now`, for thirty. */
export async function startStripe(now: Date): Promise<StripeStandIn> {
  const customers = new Map<string, Customer>();
  const sales = new Map<string, Sold>();
  const invoices = new Map<string, Invoice>();
  const balances = openBalances();
  const created = Math.floor(now.getTime() / 1000);
  const shown = (id: string, sold: Sold) => subscriptionOf(id, sold, standIn.periodOnItems, PAGE_SIZE);

  const holderIn = (path: string) =>
    [...customers.keys()].find((id) => path === `/v1/customers/${id}/balance_transactions`);

  function answer({ pathname, searchParams: query }: URL): object | undefined {
    const page = <T extends { id: string }>(all: T[]) => pageOf(all, PAGE_SIZE, query.get("starting_after"));
    if (pathname.startsWith("/v1/products/")) return productOf(decodeURIComponent(pathname.replace(/.*?prod_/, "")));
    const holder = holderIn(pathname);
    if (holder) return page(balances.transactions.filter(({ customer }) => customer === holder).reverse());
    if (pathname === "/v1/invoices")
      return page(
        [...invoices.values()]
          .filter(({ customer }) => customer === (query.get("customer") ?? customer))
          .filter((one) => one.status === query.get("status") && one.created >= Number(query.get("created[gte]")))
          .reverse(),
      );
    const sold = sales.get(query.get("subscription") ?? "");
    if (pathname === "/v1/subscription_items") return sold && page(itemsOf(sold, standIn.periodOnItems));
    if (pathname !== "/v1/subscriptions") return undefined;
    const expands = [...query.values()].includes("data.customer");
    return page(
      [...sales]
        .filter(([, { customer }]) => customer === (query.get("customer") ?? customer))
        .filter(([, { status }]) => status !== "canceled" || query.get("status") === "all")
        .map(([id, one]) => ({ ...shown(id, one), ...(expands && { customer: customers.get(one.customer) }) }))
        .reverse(),
    );
  }

  function signed(type: Event["type"], object: Event["data"]["object"]): SignedEvent {
    const event: Event = { id: `evt_${crypto.randomUUID()}`, object: "event", type, created, data: { object } };
    const body = JSON.stringify(event);
    return { body, signature: Stripe.webhooks.generateTestHeaderString({ payload: body, secret: SECRET }) };
  }

  const server = createServer(async (request, response) => {
    const { url = "", headers, method } = request;
    standIn.requests.push(url);
    const refusal = headers.authorization === `Bearer ${KEY}` ? standIn.fails(url) : 401;
    const holder = method === "POST" && !refusal && holderIn(url);
    const form = new URLSearchParams(await text(request).catch(() => ""));
    if (holder && standIn.onCredit("before") === "hang") return;
    const body = holder
      ? balances.create(holder, form, headers["idempotency-key"] as string)
      : answer(new URL(url, "http://127.0.0.1"));
    if (holder && standIn.onCredit("after") === "hang") return;
    const status = refusal ?? (body ? 200 : holder ? 400 : 404);
    const error = { type: "invalid_request_error", message: `Refused for ${headers.authorization}` };
    response
      .writeHead(status, { "content-type": "application/json" })
      .end(JSON.stringify(status === 200 ? body : { error }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const standIn: StripeStandIn = {
    env: {
      STRIPE_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      STRIPE_API_KEY: KEY,
      STRIPE_WEBHOOK_SECRET: SECRET,
    },
    requests: [],
    fails: () => undefined,
    periodOnItems: true,
    customer(id, fields) {
      const customer: Customer = {
        id,
        object: "customer",
        name: null,
        description: null,
        metadata: {},
        ...customers.get(id),
        ...fields,
      };
      customers.set(id, customer);
      return signed("customer.updated", customer);
    },
    subscription(id, fields) {
      const sold: Sold = {
        customer: "",
        products: {},
        status: "active",
        start_date: created - 10 * DAY_SECONDS,
        current_period_start: created - 10 * DAY_SECONDS,
        current_period_end: created + 20 * DAY_SECONDS,
        trial_end: null,
        cancel_at: null,
        cancel_at_period_end: false,
        ended_at: null,
        ...sales.get(id),
        ...fields,
      };
      sales.set(id, sold);
      return signed("customer.subscription.updated", shown(id, sold));
    },
    invoice(id, fields) {
      const invoice: Invoice = {
        id,
        object: "invoice",
        customer: "",
        number: null,
        status: "paid",
        created,
        currency: "usd",
        description: null,
        amount_paid: 0,
        post_payment_credit_notes_amount: 0,
        status_transitions: { paid_at: created },
        ...invoices.get(id),
        ...fields,
      };
      invoices.set(id, invoice);
      return signed("invoice.paid", invoice);
    },
    balances,
    onCredit: () => "go on",
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return standIn;
}
