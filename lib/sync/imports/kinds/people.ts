import { nameOf } from "@/lib/domain/catalog/catalog";
import { accountsByExternalId } from "@/lib/records/customers/upsert-accounts";
import { type PersonFields, upsertPeople } from "@/lib/records/customers/upsert-people";
import { listIn, readEmail, readId, readText, readYesNo, shown } from "../values/cells";
import { ACCOUNT_FIELDS } from "./account-fields";
import { headings, type ImportKind } from "./kind";

const fields = {
  account: {
    label: "Account id",
    required: true,
    headings: [...ACCOUNT_FIELDS.id.headings.filter((heading) => !/^(record )?id$/.test(heading)), "account"],
  },
  email: {
    label: "Email",
    required: true,
    headings: headings("email, e mail, email address, e mail address, user email, member email, contact email, mail"),
  },
  name: { label: "Name", headings: headings("full name, name, user name, member name, contact name, display name") },
  "first-name": { label: "First name", headings: headings("first name, given name") },
  "last-name": { label: "Last name", headings: headings("last name, family name, surname") },
  role: { label: "Role", headings: headings("role, roles, user role, member role") },
  active: { label: "Active", headings: headings("active, is active, status") },
} as const satisfies ImportKind["fields"];

interface PersonRow {
  account: string;
  email: string;
  name?: string;
  /** Each is unset when the file has no column for it. */
  roles?: string[];
  active?: boolean;
}

export const peopleKind: ImportKind<keyof typeof fields, PersonRow> = {
  fields,
  independent: true,

  read(cells) {
    if (!cells.text("email", String) || !cells.text("account", String))
      return cells.passOver("People with no email or no account were passed over");
    const email = cells.text("email", readEmail) ?? "";
    const inParts = [cells.text("first-name", readText), cells.text("last-name", readText)].filter(Boolean).join(" ");
    const content = {
      account: cells.text("account", readId) ?? "",
      email,
      name: cells.text("name", readText) ?? (inParts || undefined),
      roles:
        cells.value("role", (text) => listIn(text).map((word) => cells.words.key(word, "roles"))) ??
        (cells.has("role") ? [] : undefined),
      active: cells.value("active", readYesNo) ?? (cells.has("active") || cells.has("role") || undefined),
    };
    return { key: email, content };
  },

  describe: ({ account, email, name = "", roles = [], active = true }, { catalog }) => ({
    Account: account,
    Email: email,
    Name: name,
    Role: active ? roles.map((role) => nameOf(catalog.roles, role)).join(", ") : "Has left",
  }),

  async merge(groups, { op, count, refuse, note }) {
    const found = await accountsByExternalId(
      op,
      groups.flat().flatMap(({ account }) => [account, ...account.split(";")]),
    );
    const ids = new Map([...found].map(([externalId, { id }]) => [externalId, id]));

    // A person may have a row for each of their roles.
    const people = groups.map((rows): PersonFields => {
      const memberships = new Map<string, PersonFields["memberships"][number]>();
      // HubSpot lists a contact's companies in one cell.
      const apart = rows.flatMap((one) =>
        ids.has(one.account) ? one : one.account.split(";").map((account) => ({ ...one, account })),
      );
      for (const { row, account, roles, active } of apart) {
        const accountId = ids.get(account);
        const earlier = memberships.get(account);
        if (!accountId) refuse({ row, message: `No account has the id ${shown(account)}. Import the accounts first.` });
        else if (active !== false || !earlier?.active)
          memberships.set(account, {
            accountId,
            active,
            roles: earlier?.active && roles ? [...(earlier.roles ?? []), ...roles] : roles,
          });
      }
      return {
        email: rows[0].email,
        name: rows.find(({ name }) => name)?.name,
        memberships: [...memberships.values()],
      };
    });
    for (const [index, { outcome }] of (await upsertPeople(op, people, { fromFile: true })).entries()) {
      if (outcome !== "erased") count(outcome);
      else for (const { row } of groups[index] ?? []) note(row, "People who were erased were passed over");
    }
  },
};
