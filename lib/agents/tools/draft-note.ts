import { BOUNDS } from "@/lib/base/bounds";
import { capitalize } from "@/lib/base/text/phrases";
import { accountArgument, argumentsOf, flag, text } from "@/lib/domain/input/arguments";
import { join, onAccount } from "@/lib/domain/input/command";
import { readAccount } from "@/lib/records/accounts/read-account";
import { accountProblem, type Problem, refused } from "./shared/problems";
import { accountSelector } from "./shared/selectors";
import { defineTool, TO_READ_AN_ACCOUNT } from "./tool";

export interface NoteAnswer {
  status: "note";
  account: string;
  /** As the model gave it, with references for names. */
  text: string;
  pinned: boolean;
}

/** The built-in model passes the whole message. */
export const ORDER =
  /^.{0,40}?\b(?:note|pin|remember|jot|record|write|log)\b.{0,60}?(?::|\s[-–—]\s|\b(?:that|saying)\b)\s*(?=\S)/is;

/** Colleagues and approvers take a note for its author's word, so a model only drafts one, and a person saves it. */
export const draftNote = defineTool({
  description: "Drafts a note on an account, which the user then saves. Only when the user asks for a note.",
  input: argumentsOf({
    account: accountArgument,
    text: text("The note, in the user's own words.", BOUNDS.noteCharacters),
    pinned: flag("True if the user said to pin it.").optional(),
  }),
  slots: { account: ["account"], text: ["message"] },
  effect: "reads",
  touches: "the account that a note is drafted for",
  needs: TO_READ_AN_ACCOUNT,
  audiences: { chat: "Drafting the note", mcp: false },
  commands: [
    {
      name: "note",
      takes: "[account]: text",
      does: "Write a note on an account",
      parse(words, _catalog, lastAccount) {
        const [, account = "", text] = join(words).match(/^(?:([^:]{0,80}): ?)?(.+)$/s) ?? [];
        return text ? onAccount(account || lastAccount, { text }) : undefined;
      },
    },
  ],

  async run({ account, text: typed, pinned = false }, { actor, references }): Promise<NoteAnswer | Problem> {
    const read = await readAccount(actor, { account: accountSelector(account, references) });
    if (!read.ok) return refused(read);
    if (read.value.status !== "account") return accountProblem(read.value, references);
    return {
      status: "note",
      account: references.to("acc", read.value.accountId),
      text: capitalize(typed.replace(ORDER, "")),
      pinned,
    };
  },

  describe: ({ account }: NoteAnswer) => `Here is the note on ${account}. It is stored when you save it.`,
});
