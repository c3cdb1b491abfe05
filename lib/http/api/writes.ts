import type { z } from "zod";
import { ok, type Refusal, type Result, refuse } from "@/lib/base/result";
import { allOf } from "@/lib/base/text/phrases";
import { upsertReceipts } from "@/lib/desk/credits/upsert-receipts";
import { withAttributes } from "@/lib/domain/attributes";
import { addOnsOf } from "@/lib/domain/catalog/add-ons";
import { byKey } from "@/lib/domain/catalog/catalog";
import { contractKey, readContractReference } from "@/lib/domain/contracts/deal";
import { entitlementAt } from "@/lib/domain/entitlements/entitlements-at";
import { type Resolved, resolve, resolveOne } from "@/lib/domain/entitlements/resolved";
import { isCounted, kindOf } from "@/lib/domain/features";
import { withUse } from "@/lib/domain/usage/use";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { loadStaff } from "@/lib/records/accounts/attributes";
import { loadUnchecked, UNKNOWN_ACCOUNT } from "@/lib/records/accounts/load-account";
import { applyStatements } from "@/lib/records/billing/apply-statements";
import { addUp, NO_DATES, type Statement } from "@/lib/records/billing/statement";
import { ERASED } from "@/lib/records/customers/erased";
import { lockAccounts } from "@/lib/records/customers/locks";
import { accountsByExternalId, type StoredAccount, upsertAccounts } from "@/lib/records/customers/upsert-accounts";
import { upsertPeople } from "@/lib/records/customers/upsert-people";
import { loadUses } from "@/lib/records/usage/load-use";
import { amountToReport, reportUse } from "@/lib/records/usage/report-use";
import { type Idempotent, once } from "./idempotency";
import { shownAccount } from "./reads";
import type {
  accountInput,
  contractInput,
  membershipInput,
  personInput,
  receiptInput,
  seatsInput,
  subscriptionInput,
  usageInput,
} from "./schemas";

// A write that changes nothing leaves no record, so a billing system can repeat itself freely.
const spec = (name: string) =>
  ({ name: `api.${name}`, needs: "customers:write", kind: "write", audit: "optional" }) as const;

type OnAccount<Schema> = Idempotent & { externalId: string; body: z.output<Schema> };

function onAccount<Output>(
  op: Op,
  input: Idempotent & { externalId: string },
  write: (account: StoredAccount) => Promise<Result<Output>>,
): Promise<Result<Output>> {
  return once(op, input, async () => {
    const account = (await accountsByExternalId(op, [input.externalId])).get(input.externalId);
    return account ? write(account) : UNKNOWN_ACCOUNT;
  });
}

function unknownAmong(noun: string, keys: string[], known: { key: string }[]): Refusal | undefined {
  const unknown = keys.find((key) => !byKey(known, key));
  if (unknown === undefined) return undefined;
  return refuse(
    `${noun}.unknown`,
    `The catalog has no ${noun} “${unknown}”. It has ${allOf(known.map(({ key }) => key)) || "none"}.`,
  );
}

async function writeAccount(op: Op, fields: Parameters<typeof upsertAccounts>[1][number]) {
  const [written] = await upsertAccounts(op, [fields]);
  if (!written) throw new Error("The account was not returned");
  if (written.changed)
    op.record({ type: "customer.account-written", accountId: written.account.id, seatsInUse: fields.reportedSeats });
  return ok(shownAccount(written.account));
}

export const putAccount = operation(spec("put-account"), (op, input: OnAccount<typeof accountInput>) =>
  once(op, input, async () => {
    const { attributes: given = {}, ...fields } = input.body;
    const read = withAttributes(
      {},
      given,
      op.rules.attributes,
      Object.keys(given).length > 0 ? await loadStaff(op) : [],
    );
    if (!read.ok) return read;
    const attributes = Object.fromEntries(Object.keys(given).map((key) => [key, read.value[key] ?? null]));
    return writeAccount(op, { externalId: input.externalId, ...fields, attributes });
  }),
);

export const putSeats = operation(spec("put-seats"), (op, input: OnAccount<typeof seatsInput>) =>
  onAccount(op, input, ({ externalId }) => writeAccount(op, { externalId, reportedSeats: input.body.inUse })),
);

export const putPerson = operation(
  spec("put-person"),
  (op, input: Idempotent & { body: z.output<typeof personInput> }) =>
    once(op, input, async () => {
      const [person] = await upsertPeople(op, [{ ...input.body, memberships: [] }]);
      if (person?.outcome === "erased") return ERASED;
      if (person && person.outcome !== "unchanged") op.record({ type: "customer.person-written", personId: person.id });
      return ok(input.body);
    }),
);

export const putMembership = operation(spec("put-membership"), (op, input: OnAccount<typeof membershipInput>) =>
  onAccount(op, input, async ({ id: accountId }) => {
    const { email, name, roles, active } = input.body;
    const unknown = unknownAmong("role", roles, (await op.catalog()).roles);
    if (unknown) return unknown;
    const [person] = await upsertPeople(op, [{ email, name, memberships: [{ accountId, roles, active }] }]);
    if (person?.outcome === "erased") return ERASED;
    if (person && person.outcome !== "unchanged")
      op.record({ type: "customer.person-written", personId: person.id, accountId, roles: active ? roles : null });
    return ok(input.body);
  }),
);

export const putReceipt = operation(
  spec("put-receipt"),
  (op, input: OnAccount<typeof receiptInput> & { receiptId: string }) =>
    onAccount(op, input, async ({ id: accountId }) => {
      const fields = { ...input.body, accountId, externalId: input.receiptId, paidAt: new Date(input.body.paidAt) };
      const [written] = await upsertReceipts(op, [fields]);
      if (!written?.ok) return written ?? UNKNOWN_ACCOUNT;
      const {
        id: receiptId,
        externalId: id,
        amount,
        currency,
        paidAt,
        counted: credited,
        version,
      } = written.value.receipt;
      if (written.value.outcome !== "unchanged")
        op.record({ type: "customer.receipt-written", accountId, receiptId, amount, currency, version });
      return ok({ id, amount, currency, paidAt: paidAt.toISOString(), credited, version });
    }),
);

export const putSubscription = operation(
  spec("put-subscription"),
  (op, input: OnAccount<typeof subscriptionInput> & { subscriptionId: string }) =>
    onAccount(op, input, async ({ id: accountId }) => {
      const { plan, seats = null, addOns: listed, ...rest } = input.body;
      const addOns = addUp(
        listed.map((one) => (typeof one === "string" ? { addOn: one, quantity: 1 } : { ...one, addOn: one.key })),
      );
      const catalog = await op.catalog();
      const unknown =
        unknownAmong("plan", plan ? [plan] : [], catalog.plans) ??
        unknownAmong("add-on", Object.keys(addOns), addOnsOf(catalog));
      if (unknown) return unknown;

      const period = { ...NO_DATES, ...rest, plan: plan ?? null, seats, addOns };
      return state(
        op,
        { accountId, subscription: `api:${input.subscriptionId}`, periods: [period] },
        { plan, status: rest.status },
      );
    }),
);

export const putContract = operation(
  spec("put-contract"),
  (op, input: OnAccount<typeof contractInput> & { reference: string }) =>
    onAccount(op, input, async ({ id: accountId }) => {
      const { plan, startsAt, endsAt = null, seats = null, addOns, values, shared } = input.body;
      const [catalog, reference] = [await op.catalog(), readContractReference(input.reference)];
      if (!reference.ok) return reference;
      const unknown =
        unknownAmong("plan", [plan], catalog.plans) ??
        unknownAmong("add-on", Object.keys(addOns), catalog.addOns) ??
        unknownAmong("feature", Object.keys(values), catalog.features) ??
        unknownAmong("feature", shared, catalog.features.filter(isCounted));
      if (unknown) return unknown;
      const unfit = catalog.features.find(
        (one) =>
          Object.hasOwn(values, one.key) && values[one.key] !== false && !kindOf(one).isAllowance(values[one.key]),
      );
      if (unfit)
        return refuse("request.unprocessable", `The value of ${unfit.key} must be ${kindOf(unfit).written}, or false.`);

      const period = {
        ...NO_DATES,
        status: "active" as const,
        contract: true,
        startedAt: startsAt,
        periodEnd: endsAt,
        plan,
        seats,
        addOns,
        own: { values, shared },
      };
      return state(
        op,
        { accountId, subscription: contractKey(reference.value), periods: [period], exported: true },
        { plan, status: "contract" },
      );
    }),
);

/** Answers with what the account is now entitled to. */
async function state(
  op: Op,
  statement: Statement,
  recorded: { plan?: string; status: string },
): Promise<Result<Resolved>> {
  const [{ accountId }, catalog] = [statement, await op.catalog()];
  const changed = await applyStatements(op, [statement]);
  if (changed.size > 0) op.record({ type: "customer.subscription-written", accountId, ...recorded });
  const [account] = await loadUnchecked(op, [accountId]);
  return account ? ok(resolve(account, catalog, op.now(), await loadUses(op, account, catalog))) : UNKNOWN_ACCOUNT;
}

/** Answers with the feature as it now stands. Reports are counted, and not audited one by one. */
export const putUsage = operation(
  { name: "api.put-usage", needs: "usage:write", kind: "write", audit: "counted" },
  (op, input: OnAccount<typeof usageInput> & { feature: string }) =>
    onAccount(op, input, async ({ id }) => {
      const [catalog, { used }] = [await op.catalog(), input.body];
      const reported = amountToReport(catalog, input.feature, used);
      if (!reported.ok) return reported;
      const feature = reported.value;
      await lockAccounts(op, [id]);
      const [found] = await loadUnchecked(op, [id]);
      if (!found) return UNKNOWN_ACCOUNT;

      const [outcome] = await reportUse(op, [{ account: found, feature, used, at: op.now() }]);
      if (outcome !== "unchanged") op.refreshPages(`account:${id}`);
      const account = feature.countsSeats ? { ...found, reportedSeats: used } : found;
      const uses = await loadUses(op, account, catalog, { features: [feature] });
      return ok(resolveOne(withUse(entitlementAt(account, catalog, feature, op.now()), uses), feature));
    }),
);
