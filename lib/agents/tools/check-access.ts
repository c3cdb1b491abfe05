import { allowanceOf } from "@/lib/domain/catalog/allowances";
import { findFeature } from "@/lib/domain/catalog/find-feature";
import { findNamed } from "@/lib/domain/catalog/find-named";
import { kindOf } from "@/lib/domain/features";
import {
  accountArgument,
  argumentsOf,
  atArgument,
  choice,
  featureArgument,
  flag,
  number,
  personArgument,
  text,
} from "@/lib/domain/input/arguments";
import { isPerson, join, splitAtLabel, takeDate } from "@/lib/domain/input/command";
import { checkAccess as check } from "@/lib/records/accounts/check-access";
import { withGrantReferences } from "./get-account";
import type { AccessAnswer } from "./shared/access-answer";
import { describeAccess } from "./shared/describe-access";
import { accountProblem, notInCatalog, personProblem, refused, unknownFeature } from "./shared/problems";
import { remedySteps, shortfallStep } from "./shared/remedies";
import { accountSelector, personSelector } from "./shared/selectors";
import { waitingFor } from "./shared/waiting";
import { defineTool, TO_READ_AN_ACCOUNT } from "./tool";

export const checkAccess = defineTool({
  description:
    "Says whether an account, a person, a role or everyone can use a feature, or how much of it the account has and has used, with the reasons and the remedies.",
  input: argumentsOf({
    account: accountArgument.optional(),
    feature: featureArgument,
    person: personArgument.optional(),
    role: text("A customer role, to ask about its holders.").optional(),
    everyone: flag("True to ask about all members.").optional(),
    quantity: number("To ask whether it has this many.").optional(),
    more: number("To ask whether this many more fit.").optional(),
    plan: text("To ask what it would have on this plan.").optional(),
    about: choice(["use"], "To ask how much is used or left.").optional(),
    at: atArgument.optional(),
  }),
  slots: {
    account: ["account"],
    feature: ["feature"],
    person: ["person"],
    role: ["role"],
    quantity: ["number", "number/total"],
    more: ["number/more"],
    plan: ["plan"],
    at: ["day/past", "day"],
  },
  effect: "reads",
  touches: "why an account or a person can or cannot use a feature",
  needs: TO_READ_AN_ACCOUNT,
  audiences: { chat: "Checking access", workers: "Check access", mcp: true },
  commands: [
    {
      name: "check",
      takes: "account feature [email] [on YYYY-MM-DD]",
      does: "Check access to a feature",
      parse(words, catalog, lastAccount) {
        const { at, rest } = takeDate(words);
        const person = rest.find(isPerson);
        const split = splitAtLabel(
          rest.filter((word) => word !== person),
          { isLabel: (text) => findFeature(catalog, text), guess: true },
        );
        if (!split) return undefined;
        const account = join(split.before) || (person ? undefined : lastAccount);
        if (!account && !person) return undefined;
        return { account, feature: split.label, person: person?.text ?? (join(split.after) || undefined), at };
      },
    },
  ],

  async run({ account, feature: typed, person, at, everyone, quantity, more, about, ...named }, context) {
    const { actor, references, wording } = context;
    const feature = findFeature(wording.catalog, typed);
    if (!feature) return unknownFeature(typed, wording);
    const role = named.role === undefined ? undefined : findNamed(wording.catalog.roles, named.role)?.key;
    if (named.role !== undefined && !role) return notInCatalog("role", wording.catalog.roles);
    const plan = named.plan === undefined ? undefined : findNamed(wording.catalog.plans, named.plan);
    if (named.plan !== undefined && !plan) return notInCatalog("plan", wording.catalog.plans);
    // A person given as the account is a question about that person.
    const asPerson = !person && account && references.get(account)?.kind === "per";
    const who = asPerson ? account : person;
    const checked = await check(actor, {
      feature,
      account: account && !asPerson ? accountSelector(account, references) : undefined,
      person: who && personSelector(who, references),
      role,
      everyone: everyone && !who && !role,
      at,
    });
    if (!checked.ok) return refused(checked);

    const found = checked.value;
    if ("candidates" in found) return accountProblem(found, references);
    if (found.status !== "access") return personProblem(found, references);
    const reference = references.to("acc", found.accountId);
    // A setting is answered with its value, whatever number the question had.
    const amounts = kindOf(feature).replaces ? {} : { quantity, more, use: about && (true as const) };
    const asked = { role: who ? undefined : role, ...amounts, plan: plan?.key };
    const answer: AccessAnswer = {
      status: "access",
      account: reference,
      person: found.person && references.to("per", found.person),
      asOf: found.asOf,
      ...withGrantReferences(found.access, references),
      asked: Object.values(asked).some((value) => value !== undefined)
        ? { ...asked, onPlan: allowanceOf(plan, feature), ...(plan && feature.perSeat && { perSeat: true }) }
        : undefined,
      members: found.members,
      daily: found.daily,
      waiting: at ? undefined : waitingFor(reference, feature.key, context),
    };
    return answer;
  },

  describe: describeAccess,
  nextSteps: (answer: AccessAnswer, wording) => [...remedySteps(answer, wording), ...shortfallStep(answer)],
});
