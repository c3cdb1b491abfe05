import type { Decision, PolicyQuestion, Principal, Unmet } from "@/lib/domain/policy";
import type { Op } from "@/lib/kernel/operation/op";

const STRICTNESS: Decision["outcome"][] = ["allowed", "needs-approval", "denied"];

export interface Asking {
  question: PolicyQuestion;
  /** It opens the first sentence of what this question alone finds unmet. */
  why?: string;
}

/**
 * Puts a change to the policy as each of the things that it is, and all must hold. It takes no policy of its own, so a
 * company's set covers it by whatever that says of each. The strictest answer is the one that goes on record.
 */
export function decideTogether(op: Op, askings: [Asking, ...Asking[]], about: Principal = op.principal): Decision {
  if (askings.length === 1) return op.decide(askings[0].question, about);
  const strictness = ({ question }: Asking) => STRICTNESS.indexOf(op.policy.decide(about, question).outcome);
  const decisions = new Map(
    askings
      .toSorted((a, b) => strictness(a) - strictness(b))
      .map((asking) => [asking, op.decide(asking.question, about)]),
  );

  const unmet: Unmet[] = [];
  for (const asking of askings) {
    const more = decisions.get(asking)?.unmet.filter(({ code }) => !unmet.some((known) => known.code === code)) ?? [];
    unmet.push(
      ...more.map((one, index) =>
        index === 0 && asking.why ? { ...one, sentence: `${asking.why} ${one.sentence}` } : one,
      ),
    );
  }
  const strictest = [...decisions.values()].at(-1) as Decision;
  return { ...strictest, unmet: unmet.sort((a, b) => b.otherwise.localeCompare(a.otherwise)) };
}
