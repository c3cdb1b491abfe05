import { ok, refuse } from "@/lib/base/result";
import { hasEnded } from "@/lib/base/time/span";
import { byKey } from "@/lib/domain/catalog/catalog";
import { flagField, otherField } from "@/lib/domain/changes/field";
import { defineKind } from "@/lib/domain/changes/kind";
import { PLAN_ATTRIBUTES } from "@/lib/domain/changes/shared/subscription";
import { following } from "@/lib/domain/contracts/inherit";
import { isInherited } from "@/lib/domain/entitlements/account-facts";
import { join, onAccount, splitAtTail } from "@/lib/domain/input/command";
import { gap } from "@/lib/domain/input/gap";

/** Puts an account under a parent, whose contracts then cover it too, or takes it out again. */
export const parent = defineKind({
  label: "Parent account",
  fields: {
    otherId: otherField("parent", "The parent, as the user wrote it."),
    detach: flagField("True to take the account out from under its parent."),
  },
  actions: ["subscription.change-plan"],
  attributes: PLAN_ATTRIBUTES,
  tool: {
    name: "prepare_parent",
    description:
      "Prepares putting an account under a parent, whose contract then covers it, or taking it out. The account is the child.",
    prepares: "a link to a parent account",
  },
  loads: ["hasChildren"],

  propose({ detach }, { account, catalog, now, newId, other, hasChildren }) {
    const asked = { context: { coverage: "contract" }, topic: "plan-changes" as const };
    const final = account.parentId ? "Link it to its present parent again instead." : undefined;
    if (detach) {
      if (!account.parentId) return refuse("change.no-effect", "The account has no parent.");
      return ok({ ...asked, request: { detach }, after: following(account, undefined, now, newId), shows: { final } });
    }
    if (!other) return gap("parent", "parent.missing", "Say which account is the parent.");
    if (other.isSame || other.isMerged) return refuse("parent.invalid", "The parent has to be another account.");
    if (other.id === account.parentId) return refuse("change.no-effect", "That is its parent already.");
    if (other.parentId || hasChildren)
      return refuse("parent.nested", "An account is either a parent or a child, and never both.");

    const after = following(account, other, now, newId);
    const inherited = after.terms.filter((term) => isInherited(term) && !hasEnded(term, now));
    const targetRestricted = inherited.some(({ plan }) => byKey(catalog.plans, plan)?.restricted);
    const warnings =
      inherited.length === 0 ? ["The parent has no contract, so the link gives nothing until it has one."] : [];
    return ok({
      ...asked,
      request: { otherId: other.id },
      after,
      context: { ...asked.context, targetRestricted },
      shows: { warnings, final },
    });
  },

  phrase: ({ detach }) => (detach ? "the end of the link to its parent" : "a link to a parent account"),

  commands: [
    {
      name: "parent",
      takes: "account under [parent | nobody]",
      does: "Put an account under a parent",
      parse(words, _catalog, lastAccount) {
        const { before, after } = splitAtTail(words, ({ text }) => text === "under");
        const named = join(after.slice(1));
        return named
          ? onAccount(join(before) || lastAccount, named === "nobody" ? { detach: true } : { parent: named })
          : undefined;
      },
    },
  ],

  forms(facts) {
    const link = {
      label: "Link to a parent",
      sets: {},
      inputs: [{ field: "otherId", label: "Its name or id", type: "text" as const }],
    };
    const options = [link, ...(facts.parent ? [{ label: "Take out", sets: { detach: true } }] : [])];
    return [{ label: "Parent", selects: [{ label: "Do", options }] }];
  },
});
