import { ok, refuse } from "@/lib/base/result";
import { allOf, oneLine } from "@/lib/base/text/phrases";
import { covers, endAt } from "@/lib/base/time/span";
import { byKey, nameOf } from "@/lib/domain/catalog/catalog";
import { endOfLine, rolesAt } from "@/lib/domain/entitlements/account-facts";
import { roleNames } from "@/lib/domain/entitlements/wording";
import { isPerson, join, reasonIn, splitAtTail } from "@/lib/domain/input/command";
import { catalogField, flagField, personField } from "../field";
import { defineKind, unknownName } from "../kind";

/** Gives or takes a customer role. The membership ends and another begins, so that the past keeps its answers. */
export const role = defineKind({
  label: "Role change",
  fields: {
    personId: personField,
    give: catalogField("roles", "The role to give."),
    take: catalogField("roles", "The role to take.", "role/not"),
    only: flagField("True if the given role replaces all that they have."),
  },
  actions: ["member.change-role"],
  tool: {
    name: "prepare_role_change",
    description: "Prepares giving a customer role to a member of an account, taking one, or both.",
    prepares: "a change of a member's role",
  },

  propose({ personId = "", give, take, only }, subject) {
    const { account, catalog, now } = subject;
    const held = rolesAt(account, personId, now);
    if (!held)
      return refuse("member.inactive", "They are not an active member of the account, so they have no role to change.");
    if (take !== undefined && !byKey(catalog.roles, take)) return unknownName("role", "take", take, catalog.roles);
    if ((give !== undefined || take === undefined) && !byKey(catalog.roles, give))
      return unknownName("role", "give", give, catalog.roles);

    const before = held.toSorted();
    const kept = only && give ? [] : before.filter((role) => role !== take);
    const after = [...new Set(give ? [...kept, give] : kept)].sort();
    if (after.join() === before.join() || (take && !before.includes(take))) {
      const has = before.length > 0 ? `Their role is ${allOf(roleNames(before, subject))}` : "They have no role";
      const why =
        take && !before.includes(take)
          ? `there is no ${nameOf(catalog.roles, take)} role to take`
          : "that is no change";
      return refuse("change.no-effect", `${has}, so ${why}. Give a role that they lack, or take one that they have.`);
    }

    const owns = (roles: string[]) => roles.some((role) => byKey(catalog.roles, role)?.owns);
    const active = account.memberships.filter((row) => covers(row, now));
    if (owns(before) && !owns(after) && !active.some((row) => row.personId !== personId && owns(row.roles)))
      return refuse("member.last-owner", "They are the account's last owner. Make someone else an owner first.");

    const own = account.memberships.filter((row) => row.personId === personId);
    const endsAt = endOfLine({ startsAt: null, endsAt: now }, own);
    const next = { id: subject.newId(), personId, roles: after, startsAt: now, endsAt };
    const ended = endAt(account.memberships, now, (row) => own.includes(row));
    return ok({
      request: { personId, give, take, only: (only && give !== undefined) || undefined },
      after: { ...account, memberships: [...ended, next] },
      topic: "roles",
      shows: { roles: { before, after } },
    });
  },
  about: ({ personId }) => personId,

  phrase({ give, take, only }, { catalog: { roles } }) {
    if (!give) return `the removal of the ${nameOf(roles, take ?? "")} role`;
    return `${take || only ? "a change to " : ""}the ${nameOf(roles, give)} role`;
  },
  questions: { "role.missing": ({ account, person }) => `Which role should ${person} have at ${account}?` },

  commands: [
    {
      name: "role",
      takes: "[account] email role | +role | -role [reason]",
      does: "Set, give or take a member's role",
      parse(words) {
        const { before, after } = splitAtTail(words, isPerson);
        const [person, role, ...reason] = after;
        const [, sign, name] = role?.text.match(/^([+-]?)(.+)$/s) ?? [];
        const roles = sign === "-" ? { take: name } : { give: name, only: !sign };
        return person && { account: join(before) || undefined, person: person.text, ...roles, ...reasonIn(reason) };
      },
    },
  ],

  forms({ members, wording: { catalog } }) {
    const people = members
      .filter(({ active }) => active)
      .map(({ id, name }) => ({ label: oneLine(name, 60), sets: { personId: id } }));
    const changes = [
      ...catalog.roles.map(({ key, name }) => ({ label: `Set to ${name}`, sets: { give: key, only: true } })),
      ...catalog.roles.map(({ key, name }) => ({ label: `Add ${name}`, sets: { give: key } })),
      ...catalog.roles.map(({ key, name }) => ({ label: `Remove ${name}`, sets: { take: key } })),
    ];
    return [
      {
        label: "Member role",
        selects: [
          { label: "Member", options: people },
          { label: "Role", options: changes },
        ],
      },
    ];
  },
});
