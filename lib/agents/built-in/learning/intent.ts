/** What the examples say of an intent. A tool's is called as the tool is. */
export interface Intent {
  group: "tools" | "declined" | "small-talk" | "dialogue";
  /** What is said to it, for one that no tool serves. */
  reply?: string;
  /** The arguments that wording alone can set, with their values. */
  choices: Record<string, string[]>;
  /** Its own, such as `plan/to`. */
  marks: string[];
}

/** A mention of any intent is wanted, said in passing, or ruled out. */
export const COMMON_MARKS = ["", "aside", "not"];

export const marksFor = (intent: Intent | undefined, type: string): string[] => [
  ...COMMON_MARKS,
  ...(intent?.marks ?? []).flatMap((mark) => (mark.startsWith(`${type}/`) ? mark.slice(type.length + 1) : [])),
];

/** The intents of a message that makes sense only after the last reply. */
export const LEANING = ["follow-up", "correction"];
