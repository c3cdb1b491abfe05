import type { ToolCall } from "@/lib/agents/tools";
import { ORDER } from "@/lib/agents/tools/draft-note";
import type { Message } from "../reading/read-message";
import type { TurnPlan } from "./plan";

const REPLACES = /^(?:\w+,? )?(?:change|replace) (?:the )?"?(.+?)"? (?:to|with) "?(.+?)"?\.?$/i;
const PINS = /^(?:(?:and|also|please|now|oh|,) )*(un|dont )?pin (?:it|that|this|the note)(?: (?:too|please|[,.]))*$/;

/** A change to the note that was just drafted, which would otherwise be the text of another note. */
export function planRedrafted({ tool, input }: ToolCall, { typed, words }: Message): TurnPlan | undefined {
  const [, old, fresh = ""] = typed.match(REPLACES) ?? [];
  const [opening = ""] = String(input.text).match(ORDER) ?? [];
  const note = String(input.text).slice(opening.length);
  if (old && note.includes(old))
    return { calls: [{ tool, input: { ...input, text: opening + note.replace(old, () => fresh) } }] };
  const [pins, off] = words.match(PINS) ?? [];
  return pins ? { calls: [{ tool, input: { ...input, pinned: !off } }] } : undefined;
}
