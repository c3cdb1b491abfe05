import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import { type Balances, openBalances } from "./balances";
import { previewOf, updated } from "./changes";
import { type Invoices, openInvoices } from "./invoices";
import {
  type Customer,
  type Dispute,
  type Event,
  type Invoice,
  itemsOf,
  type Product,
  pageOf,
  type Sold,
  subscriptionOf,
} from "./objects";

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
  /** Renames a product, or with no name deletes it. It is given by its first name. */
  product(first: string, name: string | null): SignedEvent;
  refund(...refund: Parameters<Invoices["refund"]>): SignedEvent;
  dispute(invoice: string, amount: number, status: Dispute["status"]): SignedEvent;
  /** Any body, as Stripe would sign it. */
  sign(event: object): SignedEvent;
  balances: Balances;
  /** The active prices, by their products' first names, in minor units. */
  prices: Record<string, number>;
  /** Each update or cancellation that has taken effect. It forgets every idempotency key at once, as Stripe does after a day. */
  changes: { subscription: string; form: Record<string, string> }[];
  /** Called before and after a balance is credited, or a subscription changed. A request that hangs gets no further, and is never answered. */
  onCredit(moment: "before" | "after"): "go on" | "hang";
  close(): Promise<void>;
}

/** The few routes of Stripe's API that the product uses. New subscriptions began ten days before `now`, for thirty. */
export async function startStripe(now: Date, { livemode = true } = {}): Promise<StripeStandIn> {
  const customers = new Map<string, Customer>();
  const sales = new Map<string, Sold>();
  const productNames = new Map<string, string | null>();
  const key = `rk_${livemode ? "live" : "test"}_standin`;
  const balances = openBalances();
  const created = Math.floor(now.getTime() / 1000);
  const invoices = openInvoices(created, livemode);
  const manner = () => ({ periodOnItems: standIn.periodOnItems, livemode });
  const shown = (id: string, sold: Sold) => subscriptionOf(id, sold, manner(), PAGE_SIZE);

  function productOf(first: string): Product | undefined {
    const name = productNames.has(first) ? productNames.get(first) : first;
    return name ? { id: `prod_${first}`, object: "product", name } : undefined;
  }

  const holderIn = (path: string) =>
    [...customers.keys()].find((id) => path === `/v1/customers/${id}/balance_transactions`);

  const subscriptionIn = (path: string) => [...sales].find(([id]) => path === `/v1/subscriptions/${id}`);
  const fieldsOf =
    (form: URLSearchParams, ...under: string[]) =>
    (...path: (string | number)[]) => {
      const [first, ...rest] = [...under, ...path];
      return form.get(`${first}${rest.map((step) => `[${step}]`).join("")}`);
    };
  /** Stripe prorates only from an instant within the present period. */
  const isWithin = (sold: Sold, at: string | null) =>
    !at || (Number(at) >= sold.current_period_start && Number(at) <= sold.current_period_end);

  /** A canceled subscription can no longer be changed. */
  function change([id, sold]: [string, Sold], method: string | undefined, form: URLSearchParams): object | undefined {
    const field = fieldsOf(form);
    if (sold.status === "canceled" || !isWithin(sold, field("proration_date"))) return undefined;
    const metadata = Object.fromEntries(
      [...form].flatMap(([name, value]) => (name.startsWith("metadata[") ? [[name.slice(9, -1), value]] : [])),
    );
    const canceled = {
      status: "canceled" as const,
      ended_at: created,
      cancellation_details: { comment: field("cancellation_details", "comment") },
    };
    const next =
      method === "DELETE"
        ? { ...sold, ...canceled }
        : { ...updated(sold, field), metadata: { ...sold.metadata, ...metadata } };
    sales.set(id, next);
    standIn.changes.push({ subscription: id, form: Object.fromEntries(form) });
    return shown(id, next);
  }

  function preview(form: URLSearchParams): [status: number, body?: object] {
    const [sold, field] = [sales.get(form.get("subscription") ?? ""), fieldsOf(form, "subscription_details")];
    const at = field("proration_date");
    if (!sold || !isWithin(sold, at) || (at && field("proration_behavior") === "none")) return [400];
    const after = field("cancel_now") ? { ...sold, status: "canceled" as const } : updated(sold, field);
    const invoice = previewOf(sold, after, at ? Number(at) : undefined, standIn.prices);
    return invoice ? [200, invoice] : [404, { code: "invoice_upcoming_none" }];
  }

  function answer({ pathname, searchParams: query }: URL): object | undefined {
    const page = <T extends { id: string }>(all: T[]) => pageOf(all, PAGE_SIZE, query.get("starting_after"));
    if (pathname.startsWith("/v1/products/")) return productOf(decodeURIComponent(pathname.replace(/.*?prod_/, "")));
    const holder = holderIn(pathname);
    if (holder) return page(balances.transactions.filter(({ customer }) => customer === holder).reverse());
    const listed = invoices.list(pathname, query);
    if (listed) return page(listed);
    if (pathname === "/v1/prices") {
      const products = Object.fromEntries(Object.keys(standIn.prices).map((name) => [name, 1]));
      const items = itemsOf({ products, currency: query.get("currency") } as Sold, manner());
      return page(
        items.map(({ price }) => ({ ...price, product: productOf(String(price.product).replace("prod_", "")) })),
      );
    }
    const named = subscriptionIn(pathname);
    if (named) return shown(...named);
    const sold = sales.get(query.get("subscription") ?? "");
    if (pathname === "/v1/subscription_items") return sold && page(itemsOf(sold, manner()));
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

  function sign(event: object): SignedEvent {
    const body = JSON.stringify(event);
    return { body, signature: Stripe.webhooks.generateTestHeaderString({ payload: body, secret: SECRET }) };
  }

  function signed(type: Event["type"], object: Event["data"]["object"]): SignedEvent {
    return sign({
      id: `evt_${crypto.randomUUID()}`,
      object: "event",
      type,
      created,
      livemode,
      data: { object },
    } satisfies Event);
  }

  const server = createServer(async (request, response) => {
    const { url = "", headers, method } = request;
    standIn.requests.push(url);
    const refusal = headers.authorization === `Bearer ${key}` ? standIn.fails(url) : 401;
    const address = new URL(url, "http://127.0.0.1");
    const holder = method === "POST" && !refusal && holderIn(url);
    const changing = method !== "GET" && !refusal && subscriptionIn(address.pathname);
    const form = new URLSearchParams((await text(request).catch(() => "")) || address.search);
    if ((holder || changing) && standIn.onCredit("before") === "hang") return;
    const [previewed, invoice] = url === "/v1/invoices/create_preview" ? preview(form) : [];
    const body = holder
      ? balances.create(holder, form, headers["idempotency-key"] as string)
      : changing
        ? change(changing, method, form)
        : (invoice ?? answer(address));
    if ((holder || changing) && standIn.onCredit("after") === "hang") return;
    const status = refusal ?? previewed ?? (body ? 200 : holder || changing ? 400 : 404);
    const error = { type: "invalid_request_error", message: `Refused for ${headers.authorization}`, ...invoice };
    response
      .writeHead(status, { "content-type": "application/json" })
      .end(JSON.stringify(status === 200 ? body : { error }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const standIn: StripeStandIn = {
    env: {
      STRIPE_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      STRIPE_API_KEY: key,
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
        currency: "usd",
        pause_collection: null,
        trial_start: null,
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
    invoice: (id, fields) => signed("invoice.paid", invoices.write(id, fields)),
    product(first, name) {
      productNames.set(first, name);
      return signed(name ? "product.updated" : "product.deleted", { id: `prod_${first}`, object: "product" });
    },
    refund(...refund) {
      const { id, customer } = invoices.refund(...refund);
      return signed("charge.refunded", { id: `ch_${id}`, object: "charge", customer });
    },
    dispute: (...dispute) => signed("charge.dispute.updated", invoices.dispute(...dispute)),
    sign,
    balances,
    prices: {},
    changes: [],
    onCredit: () => "go on",
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return standIn;
}
