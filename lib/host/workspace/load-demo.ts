import { insertMany } from "@/db/bulk";
import { takeLock } from "@/db/database";
import { DEMO_MEMBERS_JOINED, type DemoAccount, type DemoSpan, demoAttributes } from "@/db/demo/accounts";
import { type Company, demoCompany } from "@/db/demo/company";
import { DEMO_PASSWORD, demoUsers } from "@/db/demo/users";
import { newId } from "@/db/ids";
import * as tables from "@/db/schema";
import { must, ok, refuse } from "@/lib/base/result";
import { DAY, later } from "@/lib/base/time/span";
import { insertDemoPages } from "@/lib/desk/handbook/demo-pages";
import { withAttributes } from "@/lib/domain/attributes";
import { catalogSchema } from "@/lib/domain/catalog/schema";
import { contractKey } from "@/lib/domain/contracts/deal";
import { digestsOf } from "@/lib/kernel/audit/rows";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { loadStaff } from "@/lib/records/accounts/attributes";
import { accountRow, personRow } from "@/lib/records/accounts/rows";
import { editsOf, type Kind, type RowOf, writeRows } from "@/lib/records/accounts/write-rows";
import { hashPassword } from "@/lib/staff/sign-in/passwords";
import { insertDemoUse } from "./demo-use";

/** Fills an empty workspace, dated from now. A demo that is already there is left as it is. */
export const loadDemo = operation(
  { name: "workspace.load-demo", needs: "workspace.manage", kind: "write", audit: "optional" },
  async (op, { timeZone, company = demoCompany }: { timeZone: string; company?: Company }) => {
    await takeLock(op.db, "setup");
    if ((await op.db.query.workspace.findFirst())?.demo) return ok({ loaded: false });
    if (
      (await op.db.query.users.findFirst()) ||
      (await op.db.query.accounts.findFirst()) ||
      (await op.db.query.catalogVersions.findFirst()) ||
      (await op.db.query.apiKeys.findFirst())
    ) {
      return refuse(
        "workspace.not-empty",
        "This workspace has real users, customers, keys or a catalog, so the demo was not loaded into it.",
      );
    }

    const demoPasswordHash = await hashPassword(op.actor.workspace.settings.DEMO_PASSWORD ?? DEMO_PASSWORD);
    await op.db.update(tables.workspace).set({ demo: true, timeZone, demoPasswordHash, attributes: demoAttributes });
    const { on = 0, ...earlier } = company.earlierPlan ?? {};
    const planVersions = company.earlierPlan && [
      { ...earlier, version: 0, asOf: later(op.now(), on * DAY).toISOString() },
    ];
    await op.db
      .insert(tables.catalogVersions)
      .values({ version: 1, effectiveAt: op.now(), content: catalogSchema.parse(company.catalog), planVersions });
    await insertUsers(op, demoPasswordHash);
    await insertAccounts({ ...op, rules: { ...op.rules, timeZone } }, company);
    if (company.hasHandbook) await insertDemoPages(op);
    op.record({ type: "workspace.demo-loaded", users: demoUsers.length, accounts: company.accounts.length });
    return ok({ loaded: true });
  },
);

async function insertUsers(op: Op, passwordHash: string): Promise<void> {
  const made = demoUsers.map((user) => ({ ...user, id: newId() }));
  for (const { role, deactivated, ...user } of made) {
    await op.db
      .insert(tables.users)
      .values({ ...user, passwordHash, joinedAt: op.now(), deactivatedAt: deactivated ? op.now() : null });
    await op.db.insert(tables.userRoles).values({ userId: user.id, role });
  }
  const held = made.map(({ id, role, level = 0 }) => ({ id, level, roles: [{ role }] }));
  op.recordDigests(digestsOf("user-roles", held));
}

async function insertAccounts(op: Op, company: Company): Promise<void> {
  const now = op.now();
  const day = (offset: number) => later(now, offset * DAY);
  const people = Object.entries(company.people).map(([email, name]) => ({ id: newId(), email, name }));
  const accounts = company.accounts.map((account) => ({ id: newId(), ...account }));
  const staff = await loadStaff(op);
  const dated = <Row extends DemoSpan>(spansOf: (account: DemoAccount) => Row[] | undefined) =>
    accounts.flatMap((account) =>
      (spansOf(account) ?? []).map(({ from, to, ...row }) => ({
        ...row,
        id: newId(),
        accountId: account.id,
        startsAt: day(from),
        endsAt: to === undefined ? null : day(to),
      })),
    );

  await insertMany(
    op.db,
    tables.people,
    people.map((person) => ({ id: person.id, ...personRow(op.keys, person) })),
  );
  await insertMany(
    op.db,
    tables.accounts,
    accounts.map((account) => ({
      id: account.id,
      ...accountRow(account),
      attributes: must(withAttributes({}, account.attributes ?? {}, demoAttributes, staff)),
    })),
  );
  const userId = staff.find(({ name }) => name === "Morgan")?.id ?? "";
  const notes = accounts.flatMap(({ id: accountId, note }) =>
    note ? { accountId, text: op.keys.encrypt(note), pinned: true, userId, at: day(-3) } : [],
  );
  if (notes.length > 0) await op.db.insert(tables.notes).values(notes);
  const insert = <K extends Kind>(kind: K, rows: RowOf<K>[]) => writeRows(op, kind, editsOf([], rows));
  await insert(
    "term",
    dated(({ terms }) =>
      terms.map((term) => ({
        canceled: false,
        contract: null,
        subscription: term.contract ? contractKey(term.contract.reference) : null,
        ...term,
      })),
    ),
  );
  await insert(
    "add-on",
    dated(({ addOns }) => addOns?.map((addOn) => ({ quantity: 1, ...addOn }))),
  );
  await insert(
    "hold",
    dated(({ holds }) => holds),
  );
  await insert(
    "block",
    dated(({ blocks }) => blocks),
  );
  const grants = dated((account) =>
    account.grants?.map((grant) => ({ quantity: null, ...grant, endRecorded: grant.to <= 0 })),
  );
  await insert(
    "grant",
    grants.map((grant) => ({ ...grant, endsAt: grant.endsAt ?? now })),
  );
  const { plan = "", on = 0 } = company.earlierPlan ?? {};
  const kept = dated(({ keptPlan }) => keptPlan && [{ plan, version: 0, from: on }]);
  await insert("kept-plan", kept);
  await insertDemoUse(op, accounts);
  for (const account of accounts) await insertReceipts(op, account);
  const personId = (email: string) => people.find((person) => person.email === email)?.id ?? "";
  await insert(
    "membership",
    dated(({ members }) =>
      members.map(({ email, role, to }) => ({
        personId: personId(email),
        roles: [role],
        from: DEMO_MEMBERS_JOINED,
        to,
      })),
    ),
  );
}

async function insertReceipts(op: Op, { id: accountId, receipts = [] }: DemoAccount & { id: string }): Promise<void> {
  const day = (offset: number) => later(op.now(), offset * DAY);
  for (const { on, description, claims = [], ...receipt } of receipts) {
    const [id, words] = [newId(), description ? op.keys.encrypt(description) : null];
    await op.db
      .insert(tables.receipts)
      .values({ ...receipt, id, accountId, paidAt: day(on), description: words, version: 1 });
    for (const { openedOn, ...claim } of claims)
      await op.db
        .insert(tables.claims)
        .values({ ...claim, accountId, receiptId: id, currency: receipt.currency, openedAt: day(openedOn) });
  }
}
