import { eq, sql } from "drizzle-orm";
import { accounts, users, workspace } from "@/db/schema";
import { ok, type Result, refuse } from "@/lib/base/result";
import { fold } from "@/lib/base/text/fold";
import { count, formatNumber } from "@/lib/base/text/phrases";
import { type Attribute, type AttributeValues, type Staff, withAttributes } from "@/lib/domain/attributes";
import { byKey } from "@/lib/domain/catalog/catalog";
import { refusalOf } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/op";
import { operation } from "@/lib/kernel/operation/operation";
import { takeTurn } from "@/lib/records/customers/locks";
import { userNames } from "@/lib/staff/users/colleagues";
import { ifReadable, NO_SUCH_ACCOUNT } from "./load-account";
import { lockAccount } from "./lock-account";

const MOST_ATTRIBUTES = 30;

/** For reading a value that names a user. */
export const loadStaff = (op: Op): Promise<Staff[]> =>
  op.db.select({ id: users.id, name: users.name, email: users.email }).from(users).orderBy(users.name);

export interface ShownAttribute extends Attribute {
  value?: string | number;
  /** The value in words. */
  label?: string;
}

/** Every attribute, with what the account has of it. */
export async function showAttributes(op: Op, values: AttributeValues): Promise<ShownAttribute[]> {
  const own = op.rules.attributes.map((attribute) => ({
    ...attribute,
    value: Object.hasOwn(values, attribute.key) ? values[attribute.key] : undefined,
  }));
  const names = await userNames(
    op,
    own.map(({ type, value }) => (type === "user" ? (value as string) : null)),
  );
  return own.map(({ value, ...attribute }) => ({
    ...attribute,
    value,
    label: typeof value === "number" ? formatNumber(value) : (names.get(value) ?? value),
  }));
}

export const setAttributes = operation(
  { name: "account.set-attributes", needs: "account.search", kind: "write", audit: "optional" },
  async (op, { accountId, values }: { accountId: string; values: Record<string, string> }) => {
    const account = ifReadable(op, await lockAccount(op, accountId));
    if (!account) return NO_SUCH_ACCOUNT;
    const forbidden = refusalOf(op.decide({ action: "attributes.set", resource: account.resource }));
    if (forbidden) return forbidden;
    const read = withAttributes(account.attributes, values, op.rules.attributes, await loadStaff(op));
    if (!read.ok) return read;
    const keys = Object.keys(values).filter((key) => read.value[key] !== account.attributes[key]);
    if (keys.length === 0) return ok(null);
    await op.db.update(accounts).set({ attributes: read.value }).where(eq(accounts.id, account.id));
    op.record({ type: "account.attributes-set", accountId: account.id, keys });
    op.refreshPages(`account:${account.id}`, "inbox");
    return ok(null);
  },
);

const manage = (name: string) =>
  ({ name: `attribute.${name}`, needs: "workspace.manage", kind: "write", audit: "optional" }) as const;

export const listAttributes = operation({ ...manage("list"), kind: "read" }, async (op) => ok(op.rules.attributes));

/** Imports read the definitions, so these take their turn, and then read them afresh. */
async function editDefinitions(
  op: Op,
  edit: (attributes: Attribute[]) => Promise<Result<Attribute[]>>,
): Promise<Result<null>> {
  const busy = await takeTurn(op);
  if (busy) return busy;
  const [row] = await op.db.select({ attributes: workspace.attributes }).from(workspace);
  const edited = await edit(row?.attributes ?? []);
  if (!edited.ok) return edited;
  await op.db.update(workspace).set({ attributes: edited.value });
  op.refreshPages("admin", "customers");
  return ok(null);
}

/** Adds one, or replaces the one with its key. Nothing that an account holds may stop fitting. */
export const defineAttribute = operation(manage("define"), (op, attribute: Attribute) =>
  editDefinitions(op, async (attributes) => {
    const { key, name, type, options } = attribute;
    const was = byKey(attributes, key);
    if (was && was.type !== type)
      return refuse(
        "attribute.type-fixed",
        `${was.name} is a ${was.type}. To change that, remove it and add it again.`,
      );
    if (!was && attributes.length >= MOST_ATTRIBUTES)
      return refuse("attribute.too-many", `A workspace has at most ${MOST_ATTRIBUTES} attributes.`);
    if (attributes.some((other) => other !== was && fold(other.name) === fold(name)))
      return refuse("attribute.name-taken", "Another attribute has that name.");
    for (const gone of was?.options.filter((option) => !options.includes(option)) ?? []) {
      const holders = await op.db.$count(accounts, sql`${accounts.attributes} ->> ${key} = ${gone}`);
      if (holders > 0)
        return refuse(
          "attribute.option-in-use",
          `“${gone}” cannot go, since it is in use by ${count(holders, "account")}.`,
        );
    }
    op.record({ type: "attribute.defined", key });
    return ok(was ? attributes.map((one) => (one === was ? attribute : one)) : [...attributes, attribute]);
  }),
);

/** Its values go with it. */
export const removeAttribute = operation(manage("remove"), (op, { key }: { key: string }) =>
  editDefinitions(op, async (attributes) => {
    if (!byKey(attributes, key)) return refuse("attribute.unknown", "There is no such attribute.");
    await op.db.execute(
      sql`update accounts set attributes = attributes - ${key}::text where attributes ->> ${key}::text is not null`,
    );
    op.record({ type: "attribute.removed", key });
    return ok(attributes.filter((one) => one.key !== key));
  }),
);
