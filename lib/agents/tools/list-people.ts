import { allOf, count, inSentence } from "@/lib/base/text/phrases";
import { formatDate } from "@/lib/base/time/format";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { reasonsClause } from "@/lib/domain/entitlements/reason-wording";
import type { Reason } from "@/lib/domain/entitlements/reasons";
import type { Wording } from "@/lib/domain/entitlements/wording";
import { roleNames } from "@/lib/domain/entitlements/wording";
import { accountArgument, argumentsOf, personArgument, text } from "@/lib/domain/input/arguments";
import { join, onAccount } from "@/lib/domain/input/command";
import { listMembers } from "@/lib/records/accounts/list-members";
import { accountProblem, notInCatalog, personProblem, refused } from "./shared/problems";
import { accountSelector, personSelector } from "./shared/selectors";
import { defineTool, TO_READ_AN_ACCOUNT } from "./tool";

const MOST_SPELLED_OUT = 6;

export interface PeopleAnswer {
  status: "people";
  account: string;
  /** Set when the question is about one person. */
  person?: string;
  /** Set when only those who hold, or who lack, this role are listed. With a person, it is asked of them. */
  role?: string;
  notRole?: string;
  people: { person: string; roles: string[]; leftAt: string | null }[];
  peopleInAll: number;
  /** How many of them have not left. */
  active: number;
  /** Why the account itself has nothing, if it has not. */
  reasons: Reason[];
}

export const listPeople = defineTool({
  description:
    "Lists an account's people with their roles, or says whether one person is still a member, as when they cannot log in.",
  input: argumentsOf({
    account: accountArgument.optional(),
    person: personArgument.describe("Only this person.").optional(),
    role: text("Only the holders of this customer role.").optional(),
    notRole: text("Only those who lack this role.").optional(),
  }),
  slots: { account: ["account"], person: ["person"], role: ["role"], notRole: ["role/not"] },
  effect: "reads",
  touches: "an account's members",
  needs: TO_READ_AN_ACCOUNT,
  audiences: { chat: "Listing the people", workers: "List an account's people", mcp: true },
  commands: [
    {
      name: "people",
      takes: "account",
      does: "List an account's people",
      parse: (words, _catalog, lastAccount) => onAccount(join(words) || lastAccount),
    },
  ],

  async run({ account, person, ...named }, { actor, references, wording: { catalog } }) {
    const [role, notRole] = [named.role, named.notRole].map((typed) => typed && findNamed(catalog.roles, typed)?.key);
    if ((named.role && !role) || (named.notRole && !notRole)) return notInCatalog("role", catalog.roles);
    const read = await listMembers(actor, {
      account: account === undefined ? undefined : accountSelector(account, references),
      person: person && personSelector(person, references),
      role,
      notRole,
    });
    if (!read.ok) return refused(read);
    if ("candidates" in read.value) return accountProblem(read.value, references);
    if (read.value.status !== "people") return personProblem(read.value, references);

    const { accountId, members, total, active, reasons } = read.value;
    const answer: PeopleAnswer = {
      status: "people",
      account: references.to("acc", accountId),
      person: read.value.person && references.to("per", read.value.person),
      role,
      notRole,
      active,
      reasons,
      people: members.map(({ email, roles, leftAt }) => ({
        person: references.to("per", email),
        roles,
        leftAt: leftAt?.toISOString() ?? null,
      })),
      peopleInAll: total,
    };
    return answer;
  },

  describe(answer: PeopleAnswer, wording) {
    const { account, person, role, notRole, people, active } = answer;
    if (person) return describePerson(answer, wording);
    const listed = people.filter(({ leftAt }) => !leftAt);
    const which = [
      role && ` with the ${rolesPhrase([role], wording)} role`,
      notRole && ` without the ${rolesPhrase([notRole], wording)} role`,
    ]
      .filter(Boolean)
      .join(" and");
    const counted = `${account} has **${active === 0 ? "no active members" : count(active, "active member")}**${which}`;
    const names = listed.map((one) => (role ? one.person : `${one.person} (${rolesPhrase(one.roles, wording)})`));
    const gone = people.flatMap(({ person, leftAt }) =>
      leftAt ? `${person} left on ${formatDate(leftAt, wording.timeZone)}.` : [],
    );
    return [
      active === 0 || active > MOST_SPELLED_OUT ? `${counted}.` : `${counted}: ${allOf(names)}.`,
      ...(role || notRole || gone.length > MOST_SPELLED_OUT ? [] : gone),
    ].join(" ");
  },
});

const rolesPhrase = (roles: string[], wording: Wording): string =>
  allOf(roleNames(roles, wording).map(inSentence)) || "no";

function describePerson(
  { account, person, role, notRole, people: [one], reasons }: PeopleAnswer,
  wording: Wording,
): string {
  const asked = role ?? notRole;
  const verdict = !asked ? "" : one && !one.leftAt && one.roles.includes(asked) ? "**Yes.** " : "**No.** ";
  if (!one) return `${verdict}${person} is not a member of ${account}.`;
  if (one.leftAt)
    return `${verdict}${person} **left** ${account} on ${formatDate(one.leftAt, wording.timeZone)}, and can use nothing there.`;
  const lacks =
    reasons.length > 0 ? ` The account has no plan in force, because ${reasonsClause(reasons, wording)}.` : "";
  return `${verdict}${person} is an active member of ${account}, and has the ${rolesPhrase(one.roles, wording)} role.${lacks}`;
}
