import { hash } from "node:crypto";
import type { ModelMessage } from "ai";
import { BUILT_IN_MODEL } from "@/lib/agents/built-in/answer";
import type { AnsweredBy, Turn } from "@/lib/agents/conversation/turn";
import { metered } from "@/lib/agents/spending/metered";
import { must } from "@/lib/base/result";
import { formatNumber } from "@/lib/base/text/phrases";
import type { RenderedPage } from "@/lib/desk/handbook/page";
import { readCorpus } from "@/lib/desk/handbook/published";
import { searchPassages } from "@/lib/desk/handbook/search";
import type { Llm } from "@/lib/kernel/models/llm";
import type { LiveTurn } from "../live-turn";
import { type TakeOver, TOO_LONG, takeOverAfter, takeOverNotice } from "../llm/answer";
import { tokensIn } from "../llm/prompt";
import { runToolLoop } from "../tool-loop";
import { corpusText, pagesWithin } from "./corpus";
import type { Briefing, Lane } from "./lane";

/** Of the context, for the lane's earlier turns. */
const HISTORY_SHARE = 0.15;

/** The one path of the lanes that have no tools. An LLM's words are sent whole, since a background page must not stream out in them. */
export async function answerInLane(turn: LiveTurn, lane: Lane, message: string): Promise<AnsweredBy> {
  const { llm } = turn.actor.workspace.models;
  const briefing = await lane.brief(turn, message);
  if ("text" in briefing) {
    turn.answerAs({ model: BUILT_IN_MODEL });
    await turn.say(briefing.text);
    return "built-in";
  }

  const pages = must(await readCorpus(turn.actor, lane.visibilities));
  const corpus = corpusText(pages);
  const basis = hash("sha256", corpus + (briefing.facts ?? ""), "base64url");
  const tried = llm && (await askLlm(turn, llm, { lane, briefing, pages, corpus, message, basis }));
  if (turn.signal.aborted) return llm ? "llm" : "built-in";

  const takeOver = tried && "because" in tried ? tried : undefined;
  if (!tried || takeOver)
    turn.answerAs({ model: BUILT_IN_MODEL, notice: llm && takeOver && takeOverNotice(llm, takeOver) });
  const said = tried && "words" in tried ? tried : undefined;
  const read = said && briefing.read(said.words, pages);
  const { text, notes = [], ...backing } = read?.answer ?? (await briefing.answer(pages));
  await turn.sayBacked(text, { citations: [], ...backing, notes: [...notes, ...(said?.notes ?? [])], basis });
  if (llm && read) turn.suggest({ text: read.suggestion, model: llm.name, cutOff: said.cutOff });
  if (read ? !read.answer : backing.citations?.length === 0) await briefing.unanswered?.();
  return takeOver?.as ?? (llm ? "llm" : "built-in");
}

interface Said {
  words: string;
  cutOff?: true;
  notes: string[];
}

interface Asking {
  lane: Lane;
  briefing: Briefing;
  pages: RenderedPage[];
  /** The text of all the pages. */
  corpus: string;
  message: string;
  basis: string;
}

async function askLlm(
  turn: LiveTurn,
  llm: Llm,
  { lane, briefing, pages, corpus, message, basis }: Asking,
): Promise<Said | TakeOver> {
  const { actor, started } = turn;
  const history = started.history.filter(({ reply }) =>
    [undefined, "", briefing.account].includes(reply?.backing?.draftFor),
  );
  const earlier = earlierMessages(history, basis, llm.contextTokens * HISTORY_SHARE);
  const messages: ModelMessage[] = [...earlier, { role: "user", content: message }];
  const room =
    llm.contextTokens - started.limits.outputTokens - tokensIn([lane.instructions, briefing.facts, messages]);
  if (room <= 0) return { as: "llm-failed", because: TOO_LONG };

  const budget = Math.min(room, actor.workspace.settings.HANDBOOK_TOKENS);
  const isWhole = tokensIn(corpus) <= budget;
  // A follow-up such as "and for trials?" is searched for together with what it follows.
  const query = [message, earlier.at(-2)?.content].filter(Boolean).join(" ");
  const given = isWhole ? pages : pagesWithin(budget, must(await searchPassages(actor, pages, query)));

  turn.answerAs({ model: llm.name });
  const said: Said = { words: "", notes: [] };
  try {
    const instructions = [lane.instructions, isWhole ? corpus : corpusText(given), briefing.facts]
      .filter(Boolean)
      .join("\n\n");
    const model = metered(llm.call.model, turn.budget.meter);
    await runToolLoop(
      { signal: turn.signal, outputTokens: started.limits.outputTokens, tools: [], callTool: async () => null },
      { ...llm.call, model, instructions, messages, steps: 1 },
      {
        text(delta) {
          said.words += delta;
        },
        async stepEnded({ cutShort }) {
          if (!actor.workspace.gates.passes("outputTokens", !cutShort)) said.cutOff = true;
        },
      },
    );
  } catch (error) {
    return takeOverAfter(error, turn);
  }

  if (isWhole) return said;
  const note = `The handbook is too long to read whole, so this saw only ${formatNumber(given.length)} of its ${formatNumber(pages.length)} pages, picked by search.`;
  return { ...said, notes: [note] };
}

/** A reply that rested on other pages or facts may hold what the lane no longer knows, so only its question is kept. */
function earlierMessages(history: Turn[], basis: string, tokens: number): ModelMessage[] {
  const pairs = history.map(({ request, reply }): ModelMessage[] => {
    const words = reply?.suggestion
      ? [reply.suggestion.text]
      : (reply?.parts.flatMap((part) => (part.type === "text" ? part.text : [])) ?? []);
    const cited = reply?.backing?.citations.flatMap(({ slug, quotation }) =>
      quotation ? `<cite page="${slug}">${quotation}</cite>` : [],
    );
    return [
      { role: "user", content: request.kind === "text" ? request.text : request.label },
      {
        role: "assistant",
        content: reply?.backing?.basis === basis ? [...words, ...(cited ?? [])].join("\n") : "(out of date)",
      },
    ];
  });
  const start = pairs.findIndex((_, index) => tokensIn(pairs.slice(index)) <= tokens);
  return start === -1 ? [] : pairs.slice(start).flat();
}
