import type { Example, Language } from "./examples";
import { anyOf } from "./random";

/** How many examples a line with phrases stands for. */
const DRAWS = 16;
const PHRASE = /<([\w-]+)>/g;

/** The examples, with each `<name>` drawn from its phrases. That teaches the parts of a request in mixes that nobody wrote out. */
export function composed({ examples, phrases }: Language): Example[] {
  function drawn(template: string, choices: Example["choices"]): string {
    return template.replace(PHRASE, (_, name) => {
      const line = anyOf(phrases[name] ?? []);
      if (!line) throw new Error(`phrases.txt has no “${name}”, which “${template}” needs.`);
      Object.assign(choices, line.choices);
      return drawn(anyOf(line.templates), choices);
    });
  }
  return examples.flatMap((example) =>
    Array.from({ length: example.template.includes("<") ? DRAWS : 1 }, () => {
      const choices = { ...example.choices };
      return { ...example, template: drawn(example.template, choices), choices };
    }),
  );
}
