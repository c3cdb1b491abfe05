import { type Example, type Language, wantedIn } from "./examples";
import { LEANING } from "./intent";
import { anyOf, random } from "./random";

// What a message means can hang on the reply before it. Most examples name none, so each is given some that it could follow.

/** How often a message opens its conversation. */
const OPENS = { byItself: 0.5, leaning: 0.1 };

const partsOf = ({ template, choices }: Example): string[] => [
  ...wantedIn(template),
  ...Object.keys(choices).filter((argument) => argument !== "those"),
];

/** Draws the tool of the last reply for an example, or none. */
export function contextsIn({ examples, intents }: Language): (example: Example) => string | undefined {
  const tools = Object.keys(intents).flatMap((tool) => {
    const own = intents[tool]?.group === "tools" ? examples.filter(({ intent }) => intent === tool) : [];
    const takes = new Set(own.flatMap(partsOf));
    // A tool with many examples is used more, though not in proportion.
    return Array.from({ length: Math.sqrt(own.length) }, () => ({ tool, takes }));
  });

  return (example) => {
    if (example.after) return example.after;
    const leans = LEANING.includes(example.intent);
    if (random() < (leans || example.choices.those ? OPENS.leaning : OPENS.byItself)) return undefined;
    if (!leans) return example.choices.those ? "list_accounts" : anyOf(tools).tool;
    const parts = partsOf(example);
    const fitting = tools.filter(({ takes }) => parts.every((part) => takes.has(part)));
    return anyOf(fitting.length > 0 ? fitting : tools).tool;
  };
}
