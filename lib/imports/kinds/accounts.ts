import { hash } from "node:crypto";
import { applyStatements } from "@/lib/billing/apply-statements";
import { asAgreed, coverOf, graceOf, type Lifecycle } from "@/lib/billing/cover";
import { FILE, type Statement } from "@/lib/billing/reconcile";
import { byKey, nameOf } from "@/lib/catalog/catalog";
import { type AccountFields, upsertAccounts } from "@/lib/customers/upsert-accounts";
import { fold } from "@/lib/text/fold";
import { formatLastDay } from "@/lib/time/format";
import { listIn, readCount, readId, readText, shown } from "../values/cells";
import { readStatus } from "../values/statuses";
import { headings, type ImportKind } from "./kind";

const fields = {
  id: {
    label: "Account id",
    required: true,
    headings: headings(
      "account id, external id, company id, organization id, organisation id, org id, workspace id, tenant id, customer id, account number, id",
    ),
  },
  name: {
    label: "Name",
    headings: headings(
      "account name, company name, name, company, organization, organisation, organization name, account, customer name, customer, workspace",
    ),
  },
  domain: { label: "Domain", headings: headings("domain, company domain, website") },
  plan: {
    label: "Plan",
    headings: headings("plan, plan name, plan key, tier, subscription, subscription plan, package, product"),
  },
  status: { label: "Status", goesWith: "plan", headings: headings("status, subscription status, state") },
  seats: {
    label: "Seats bought",
    goesWith: "plan",
    headings: headings("seats, seats bought, seat count, seat limit, licenses, licences"),
  },
  "seats-in-use": { label: "Seats in use", headings: headings("seats in use, seats used, used seats, active users") },
  start: {
    label: "Start",
    goesWith: "plan",
    isDate: true,
    headings: headings("start, start date, starts, started, term start, subscription start, since"),
  },
  end: {
    label: "Paid until",
    goesWith: "plan",
    isDate: true,
    headings:
      headings(`paid until, paid through, paid thru, end, end date, ends, term end, period end, current period end, valid until, expires,
      expires at, expires on, expiry, expiry date, expiration, expiration date, renews, renews on, renewal, renewal date, contract end, trial end`),
  },
  "add-ons": { label: "Add-ons", goesWith: "plan", headings: headings("add ons, addons, add on, addon") },
  "billing-id": {
    label: "Billing id",
    headings: headings("billing id, stripe customer id, stripe id, stripe customer"),
  },
} as const satisfies ImportKind["fields"];

interface AccountRow {
  account: AccountFields;
  /** Unset when the row names no plan. */
  subscription?: Pick<Statement, "seats" | "addOns"> & { plan: string; lifecycle: Lifecycle; contract: boolean };
}

export const accountsKind: ImportKind<keyof typeof fields, AccountRow> = {
  fields,
  independent: true,

  read(cells, { catalog, options }) {
    const count = (text: string) => readCount(text, options.decimal);
    const externalId = cells.text("id", readId) ?? "";
    const account = {
      externalId,
      name: cells.text("name", readText),
      domain: cells.value("domain", (text) =>
        readText(text)
          .toLowerCase()
          .replace(/^https?:\/\/|\/$/g, ""),
      ),
      billingId: cells.value("billing-id", readId),
      reportedSeats: cells.value("seats-in-use", count),
    };
    const plan = cells.value("plan", (text) => cells.key(text, "plans"));
    const isUnlimited = (text: string) =>
      fold(text) === "unlimited" &&
      catalog.features.some(
        ({ key, countsSeats }) => countsSeats && byKey(catalog.plans, plan)?.features[key] === "unlimited",
      );
    const seats = cells.value("seats", (text) => (isUnlimited(text) ? null : count(text))) ?? null;
    const addOns = cells.value("add-ons", (text) => listIn(text).map((word) => cells.key(word, "addOns"))) ?? [];
    const word =
      cells.value("status", (text) => (fold(text) === "contract" ? "contract" : readStatus(text))) ?? "active";
    const [startedAt, periodEnd] = [cells.date("start", "start"), cells.date("end", "end")];
    if (plan === undefined) return { key: externalId, content: { account } };

    if (word === "trialing" && !periodEnd) return cells.refuse("end", "A trial needs its last day.");
    if (startedAt && periodEnd && periodEnd <= startedAt) return cells.refuse("end", "The term ends before it starts.");
    const lifecycle = { status: word === "contract" ? "active" : word, startedAt, periodEnd } as const;
    return {
      key: externalId,
      content: { account, subscription: { plan, seats, addOns, lifecycle, contract: word === "contract" } },
    };
  },

  describe: ({ account, subscription }, { catalog, timeZone }) => ({
    Id: account.externalId,
    Name: account.name ?? "",
    Plan: subscription ? nameOf(catalog.plans, subscription.plan) : "",
    Status: subscription?.lifecycle.status.replace("_", " ") ?? "",
    Seats: subscription?.seats?.toLocaleString("en") ?? "",
    "Last day": subscription?.lifecycle.periodEnd ? formatLastDay(subscription.lifecycle.periodEnd, timeZone) : "",
  }),

  async merge(groups, { op, count, refuse }) {
    for (const [{ row: first, ...content }, ...repeats] of groups) {
      const other = repeats.find(({ row, ...again }) => JSON.stringify(again) !== JSON.stringify(content));
      if (other)
        refuse({
          row: other.row,
          message: `The id ${shown(content.account.externalId)} is in row ${first} too, with other values. Keep one of them.`,
        });
    }

    const rows = groups.map(([first]) => first);
    const digestOf = (subscription: object) => hash("sha256", JSON.stringify(subscription), "base64url").slice(0, 16);
    const upserted = await upsertAccounts(
      op,
      rows.map(({ account, subscription }) => ({ ...account, imported: subscription && digestOf(subscription) })),
    );

    // No late renewal ever follows a file. And a row that is as it was undoes nothing that has been done here since.
    const grace = { ...graceOf(op.actor.workspace.settings), lateRenewal: 0 };
    const { plans } = await op.catalog();
    const statements = upserted.flatMap(({ account, was }, index): Statement | [] => {
      const subscription = rows[index]?.subscription;
      if (!subscription || was?.imported === account.imported) return [];
      const { lifecycle, contract, ...contents } = subscription;
      return {
        accountId: account.id,
        subscription: FILE,
        cover: asAgreed(coverOf(lifecycle, grace, op.now()), byKey(plans, contents.plan), contract),
        ...contents,
      };
    });
    await applyStatements(op, statements, new Set(upserted.flatMap(({ account, was }) => (was ? [] : account.id))));
    for (const { was, changed } of upserted) count(!was ? "created" : changed ? "updated" : "unchanged");
  },
};
