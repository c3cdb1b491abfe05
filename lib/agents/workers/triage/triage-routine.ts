import { clearlyMeant } from "@/lib/agents/built-in/reading/link";
import { readMessage } from "@/lib/agents/built-in/reading/read-message";
import { byKey, type Catalog } from "@/lib/domain/catalog/catalog";
import { isCounted } from "@/lib/domain/features";
import { dot, type Embed } from "@/lib/kernel/models/encoder/encoder";
import type { LiveRun } from "../runs/live-run";
import type { Ticket } from "./ticket";

const MOST_CHECKED = { named: 2, guessed: 2 };
/** The cosine from which a ticket may be about a feature. A wrong guess costs one panel, so it is low. */
const LEAST_LIKENESS = 0.2;

const distinct = <T>(values: T[]): T[] => [...new Set(values)];

/** On the built-in model. The ticket's words only ever choose among accounts and features, and order nothing. */
export async function triageRoutine(run: LiveRun, { text, accountIds, sender }: Ticket): Promise<void> {
  const { actor, references, claimed } = run;
  const { catalog } = claimed.wording;
  const words = text.replace(/^Ticket:\nFrom: .*\n(Subject: )?/, "");
  const { encoder } = actor.workspace.models;
  const read = await readMessage(words, { actor, references, wording: claimed.wording, encoder });

  // Whom it is from counts for more than whom it names, and a name that is one account's for more than a shared one.
  const mentions = read.mentions.map(({ ids = [] }) =>
    distinct(ids).filter((id) => accountIds.length === 0 || accountIds.includes(id)),
  );
  const [only, another] =
    accountIds.length === 1 ? accountIds : distinct(mentions.filter((ids) => ids.length === 1).flat());
  if (!only || another) return;
  const account = references.to("acc", only);

  const named = distinct(
    read.mentions.flatMap(({ type, matches = [] }) => (type === "feature" && clearlyMeant(matches)) || []),
  ).slice(0, MOST_CHECKED.named);
  // A feature that is named may be an aside, or planted, with the real question in other words.
  const guessed = await closestFeatures(words, catalog, encoder.embed);
  const features = distinct([...named, ...guessed.slice(0, named.length > 0 ? 1 : MOST_CHECKED.guessed)]);
  if (named.length === 0) await run.callTool({ tool: "get_account", input: { account } });
  for (const feature of features) {
    const person = isCounted(byKey(catalog.features, feature)) ? undefined : sender;
    await run.callTool({ tool: "check_access", input: { account, feature, person } });
  }
}

/** By the whole of its opening, which picks the right one more often than its best sentence does. */
async function closestFeatures(text: string, { features }: Catalog, embed: Embed): Promise<string[]> {
  const ticket = await embed(text.toLowerCase());
  const scored = [];
  for (const { key, name, aliases } of features) {
    const label = await embed([name, ...aliases].join(", ").toLowerCase());
    scored.push({ key, likeness: ticket && label ? dot(ticket, label) : 0 });
  }
  return scored
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ key }) => key);
}
