import { headings, type ImportKind } from "./kind";

/** A heading that ends so is about a date, and holds none. */
const NO_DATE =
  "(?!auto |.* (reasons?|feedback|amount|price|value|owner|manager|risk|score|notes?|probability|rate|users?|status|term)$)";
/** One with such a word holds no seats bought, and no add-ons. */
const NO_COUNT = "(?!.*\\b(price|amount|cost|revenue|use|used|active|assigned|available|remaining|utili[sz]ation)\\b)";
const dateLike = (words: string) => new RegExp(`^${NO_DATE}.*\\b(${words})\\b`);

/** Of a file of accounts. The first field that a heading resembles is the one that it has to be settled for. */
export const ACCOUNT_FIELDS = {
  id: {
    label: "Account id",
    required: true,
    headings: headings(
      "account id, external id, company id, organization id, organisation id, org id, workspace id, tenant id, customer id, account code, account number, record id, id",
    ),
  },
  name: {
    label: "Name",
    headings: headings(
      "account name, company name, name, company, organization, organisation, organization name, account, customer name, customer, workspace",
    ),
  },
  domain: { label: "Domain", headings: headings("domain, company domain, domain name, website, website url") },
  subscription: { label: "Subscription id", headings: headings("subscription id") },
  contract: { label: "Contract reference", headings: headings("contract reference") },
  terms: { label: "Contract terms", headings: headings("contract terms, negotiated terms") },
  plan: {
    label: "Plan",
    headings:
      headings(`plan, plan name, plan key, current plan, subscription plan, pricing plan, plan type, tier, plan tier, edition,
      subscription, package, product, plan code, plan id`),
    resembles: /\b(plan|tier|edition|package|subscription|product)( (name|type|code|level))?$/,
  },
  status: {
    label: "Status",
    headings: headings(
      "subscription status, status, billing status, account status, customer status, contract status, state",
    ),
    resembles:
      /\bstatus\b|\b(account|subscription|customer|contract) state$|^(is )?(active|churned|cancell?ed|expired)$/,
  },
  seats: {
    label: "Seats bought",
    headings:
      headings(`seats, seats bought, seats purchased, purchased seats, licensed seats, paid seats, number of seats, seat count,
      seat limit, licenses, licences, license count, number of licenses, licenses purchased, licences purchased`),
    resembles: new RegExp(
      `^${NO_COUNT}(?!.*\\bpacks?\\b).*\\b(seats|licen[cs]es|(seat|licen[cs]e) (count|quantity|qty))\\b`,
    ),
  },
  quantity: { label: "Quantity", headings: headings("quantity, qty, plan quantity") },
  "seats-in-use": { label: "Seats in use", headings: headings("seats in use, seats used, used seats, active users") },
  "add-ons": {
    label: "Add-ons",
    headings: headings("add ons, add on"),
    resembles: new RegExp(`^${NO_COUNT}.*\\b(add ?ons?|packs)\\b`),
  },
  "add-on-quantity": { label: "Add-on quantity", headings: headings("add on quantity, add ons quantity, add on qty") },
  start: {
    label: "Start",
    isDate: true,
    headings:
      headings(`start, start date, starts, starts at, starts on, started, started at, started on, term start, term start date,
      subscription start, subscription start date, contract start, contract start date, effective date, effective from, valid from, since`),
    resembles: dateLike("(?<!trial )(starts?|begins?)|effective|go live|activated|activation"),
  },
  "period-start": { label: "Period start", isDate: true, headings: headings("current period start, period start") },
  "trial-start": {
    label: "Trial start",
    isDate: true,
    headings: headings("trial start, trial start date, trial started at"),
  },
  "trial-end": {
    label: "Trial end",
    isDate: true,
    headings: headings(
      "trial end, trial end date, trial ends, trial ends at, trial ends on, trial until, trial expires, trial expiry",
    ),
    resembles: dateLike("trial (end|expir|until)\\w*"),
  },
  "cancel-at": {
    label: "Cancels on",
    isDate: true,
    headings: headings(
      "cancel at, cancels at, cancels on, ended at, ended on, churn date, churned at, churned on, termination date",
    ),
    resembles: dateLike("(cancel|churn|terminat)\\w*"),
  },
  end: {
    label: "Paid until",
    isDate: true,
    headings:
      headings(`paid until, paid through, paid thru, end, end date, ends, ends at, ends on, term end, term end date, period end, current period end,
      subscription end, subscription end date, contract end, contract end date, valid until, valid to, expires, expires at, expires on, expiry,
      expiry date, expiration, expiration date, renews, renews on, renewal, renewal date, next renewal, next renewal date, next billing date`),
    resembles: dateLike(
      "ends?|ending|expir\\w*|renew\\w*|until|through|thru|next (billing|bill|payment|invoice|charge)",
    ),
  },
  "paused-on": { label: "Paused on", isDate: true, headings: headings("paused on, paused at, pause date") },
  "due-on": { label: "Invoice due", isDate: true, headings: headings("due date, invoice due date, past due since") },
  "billing-id": {
    label: "Billing id",
    headings: headings("billing id, stripe customer id, stripe id, stripe customer"),
  },
} as const satisfies ImportKind["fields"];
