import { isDeepStrictEqual } from "node:util";
import { fold } from "@/lib/base/text/fold";
import { formatLastDay } from "@/lib/base/time/format";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { contractKey, readContractReference } from "@/lib/domain/contracts/deal";
import { NO_TERMS, readTerms, termsPhrases } from "@/lib/domain/contracts/read-terms";
import { addOnPhrase } from "@/lib/domain/entitlements/wording";
import { applyStatements } from "@/lib/records/billing/apply-statements";
import { type Stated, statementsOf, whatIsNew } from "@/lib/records/billing/stated-by-files";
import { FILE, type Period } from "@/lib/records/billing/statement";
import { type AccountFields, upsertAccounts } from "@/lib/records/customers/upsert-accounts";
import { orUnreadable } from "@/lib/sync/imports/fault";
import { readCount, readDomain, readId, readText, shown } from "../values/cells";
import { ACCOUNT_FIELDS } from "./account-fields";
import { readAttributes } from "./attributes";
import { historyOf } from "./history";
import type { Cells, Group, ImportKind, Merging, Setting } from "./kind";
import { readPeriod } from "./read-period";
import { refuseOtherForms } from "./salesforce-ids";

const MOST_ROWS_OF_A_SUBSCRIPTION = 1000;

interface AccountRow {
  account: AccountFields;
  subscription: string;
  /** Unset when the row says nothing of a subscription. */
  period?: Period;
}

export const accountsKind: ImportKind<keyof typeof ACCOUNT_FIELDS, AccountRow> = {
  fields: ACCOUNT_FIELDS,
  independent: true,

  read(cells, setting) {
    const externalId = cells.text("id", readId);
    if (!externalId && !cells.value("plan", String) && !cells.text("id", String))
      return cells.passOver("A row with no id and no plan was passed over");
    const account = {
      externalId: externalId ?? "",
      name: cells.text("name", readText),
      domain: cells.value("domain", readDomain),
      billingId: cells.value("billing-id", readId),
      reportedSeats: cells.value("seats-in-use", (text) => readCount(text, setting.options.decimal)),
      attributes: readAttributes(cells, setting),
    };
    const reference = cells.value("contract", (text) => orUnreadable(readContractReference(text)));
    const subscription = reference
      ? contractKey(reference)
      : (cells.value("subscription", (text) => `${FILE}:${readId(text)}`) ?? FILE);
    const period = readPeriod(cells, setting);
    if (!reference && cells.value("terms", String))
      cells.refuse("terms", "Terms of its own need the contract's reference.");
    // Ids that are nearly the same are merged together, where that can be seen.
    return {
      key: fold(account.externalId) || account.externalId,
      content: { account, subscription, period: reference && period ? asContract(period, cells, setting) : period },
    };
  },

  describe({ account, period = {} }, setting) {
    const { plan, status, seats, addOns = {}, cancelAt, periodEnd, trialEnd } = period;
    const end = cancelAt ?? periodEnd ?? (status === "trialing" ? trialEnd : null);
    return {
      Id: account.externalId,
      Name: account.name ?? "",
      Plan: [
        ...(plan ? [nameOf(setting.catalog.plans, plan)] : []),
        ...Object.entries(addOns).flatMap(([addOn, quantity]) =>
          quantity ? addOnPhrase({ addOn, quantity }, setting) : [],
        ),
      ].join(", "),
      ...(period.own && { Terms: termsPhrases({ ...NO_TERMS, ...period.own }, setting).join("; ") }),
      Status: status?.replace("_", " ") ?? "",
      Seats: seats?.toLocaleString("en") ?? "",
      "Last day": end ? formatLastDay(end, setting.timeZone) : "",
      ...Object.fromEntries(
        Object.entries(account.attributes ?? {}).map(([key, value]) => [
          nameOf(setting.attributes, key),
          setting.staff.find(({ id }) => id === value)?.name ?? String(value ?? ""),
        ]),
      ),
    };
  },

  async merge(groups, merging) {
    const { op, count, note } = merging;
    const said = groups
      .flatMap((rows) => byExactId(rows, merging))
      .map((rows) => ({
        row: rows[0].row,
        account: accountIn(rows, merging),
        stated: statedIn(rows, merging),
      }));
    await refuseOtherForms(
      said.map(({ row, account }) => ({ row, id: account.externalId })),
      merging,
    );
    const upserted = await upsertAccounts(
      op,
      said.map(({ account, stated }) => ({ ...account, stated: (was) => whatIsNew(stated, was).stored })),
    );

    const statements = upserted.flatMap(({ account, was }, index) => {
      const { row = 0, stated = {} } = said[index] ?? {};
      if (was || !stated[FILE]?.every(({ plan }) => !plan))
        return statementsOf(account.id, whatIsNew(stated, was).changed);
      note(row, "A new account with no plan gets nothing");
      return [];
    });
    const fresh = new Set(upserted.flatMap(({ account, was }) => (was ? [] : account.id)));
    const restated = await applyStatements(op, statements, fresh);
    await merging.restated(restated);
    for (const { account, was, changed } of upserted)
      count(!was ? "created" : changed || restated.has(account.id) ? "updated" : "unchanged");
  },
};

/** A contract's terms can name its seats and add-ons too. */
function asContract(period: Period, cells: Cells<"terms">, { catalog }: Setting): Period {
  if (!cells.has("terms")) return { ...period, contract: true };
  const base = { ...NO_TERMS, seats: period.seats ?? null, addOns: period.addOns ?? {} };
  const { seats, addOns, ...own } =
    cells.value("terms", (text) => orUnreadable(readTerms(text, catalog, base))) ?? base;
  return { ...period, contract: true, seats, addOns, own };
}

/** Ids are exact. Two that differ only in letter case or punctuation may be a slip, unless their names differ too. */
function byExactId(rows: Group<AccountRow>, { refuse }: Merging): Group<AccountRow>[] {
  if (rows.length === 1) return [rows];
  const groups = new Map<string, Group<AccountRow>>();
  const firstByName = new Map<string | undefined, Group<AccountRow>[0]>();
  for (const one of rows) {
    const { externalId, name } = one.account;
    if (groups.get(externalId)?.push(one)) continue;
    groups.set(externalId, [one]);
    const twin = firstByName.get(name);
    firstByName.set(name, twin ?? one);
    // Salesforce's short ids are told apart by their letter case.
    if (twin && !/^001\w{12}$/.test(externalId))
      refuse({
        row: one.row,
        message: `The id ${shown(externalId)} is nearly ${shown(twin.account.externalId)} of row ${twin.row}. Write them alike if they are one account, or give each its name.`,
      });
  }
  return [...groups.values()];
}

/** An account can be renamed in the course of its history. Rows that tell no history have to agree. */
function accountIn([first, ...rest]: Group<AccountRow>, { refuse }: Merging): AccountFields {
  const account = { ...first.account };
  for (const { row, account: later, period } of rest) {
    const differs = Object.entries(later).some(
      ([field, value]) => !isDeepStrictEqual(value, account[field as keyof AccountFields] ?? value),
    );
    if (differs && !period)
      refuse({
        row,
        message: `The id ${shown(later.externalId)} is in row ${first.row} too, with other values. Keep one of them.`,
      });
    Object.assign(account, later);
  }
  return account;
}

function statedIn(rows: Group<AccountRow>, { op, refuse }: Merging): Stated {
  const bySubscription = new Map<string, { row: number; period: Period }[]>();
  for (const { subscription, row, period } of rows)
    if (period && !bySubscription.get(subscription)?.push({ row, period }))
      bySubscription.set(subscription, [{ row, period }]);

  const id = shown(rows[0].account.externalId);
  const stated: Stated = {};
  for (const [subscription, own] of bySubscription) {
    const history = own.length <= MOST_ROWS_OF_A_SUBSCRIPTION ? historyOf(own, op.now()) : undefined;
    if (!history) refuse({ row: own[0]?.row, message: `The id ${id} has more than 1,000 rows for one subscription.` });
    else if ("periods" in history) stated[subscription] = history.periods;
    else
      refuse({
        row: history.clash[1].row,
        message: `The id ${id} is in row ${history.clash[0].row} too, with other values for the same time. Give each its start or its subscription's id, or keep one of them.`,
      });
  }
  return stated;
}
