import { demoStarters } from "@/db/demo/starters";
import { operation } from "@/lib/operation/operation";
import { ok } from "@/lib/operation/result";

/** What an empty conversation shows: the catalog for completion and, in the demo, questions to try. */
export const conversationStarters = operation(
  { name: "case.starters", needs: "case.work", kind: "read", audit: "optional" },
  async (op) => {
    const { llm, encoder } = op.actor.workspace.models;
    // A message is about to be typed, and the encoder can load meanwhile.
    if (!llm) void encoder.embed("");
    const isDemo = op.rules.demo;
    return ok({ catalog: await op.catalog(), questions: isDemo ? demoStarters : [] });
  },
);
