/** What the built-in model can pick out of a message. A `code` is any id of letters and digits, and a `length` is in days. */
export type MentionType =
  "account" | "person" | "feature" | "plan" | "role" | "length" | "day" | "number" | "money" | "claim" | "code";

/**
 * What fills an argument: a mention of a type, or one that the examples mark, such as `plan/not`. An `add-on` is named as
 * a feature is, `terms` is every feature and add-on with its number, `accounts` is every account, `filter` is what
 * else picks accounts, such as an attribute's option, and `message` is all of the user's words.
 */
export type Slot = MentionType | `${MentionType}/${string}` | "add-on" | "terms" | "accounts" | "filter" | "message";

/** By the names of a tool's arguments. Of two with the same slot, the first takes the first mention. */
export type Slots = Record<string, Slot[]>;
