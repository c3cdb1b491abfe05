import type { Nodes, RootContent } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import type { Passage } from "./page";

/** About what the encoder reads of a text. */
const MOST_CHARACTERS = 500;

const parser = unified().use(remarkParse).use(remarkGfm);
const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

/** What a reader sees of a node. A link's address and an image are not seen, and HTML is seen as it was typed. */
function textOf(node: Nodes): string {
  if (node.type === "break") return " ";
  if (node.type === "footnoteDefinition") return "";
  if ("value" in node) return node.value.replace(/\s+/g, " ");
  if (!("children" in node)) return "";
  const isBlock = ["list", "listItem", "blockquote", "table"].includes(node.type);
  return node.children.map(textOf).join(node.type === "tableRow" ? " | " : isBlock ? "\n" : "");
}

export const sentencesOf = (text: string): string[] => [...sentences.segment(text)].map(({ segment }) => segment);

function inPieces(text: string): string[] {
  const pieces = [""];
  for (const segment of text.length > MOST_CHARACTERS ? sentencesOf(text) : [text]) {
    if ((pieces.at(-1)?.length ?? 0) + segment.length > MOST_CHARACTERS) pieces.push("");
    pieces[pieces.length - 1] += segment;
  }
  return pieces;
}

/** A list stays with the line that leads into it, and each row of a table with its header. */
function textsOf(node: RootContent, leadIn: string): string[] {
  if (node.type !== "table") return inPieces([leadIn, textOf(node)].filter(Boolean).join("\n"));
  const [header = "", ...rows] = node.children.map(textOf);
  return [leadIn, ...(rows.length > 0 ? rows.map((row) => `${header}\n${row}`) : [header])];
}

/** A page as it is rendered, in order. */
export function passagesOf(markdown: string): Passage[] {
  const nodes = parser.parse(markdown).children;
  let [heading, leadIn] = ["", ""];
  return nodes.flatMap((node, index) => {
    if (node.type === "heading") heading = textOf(node);
    const leadsIn = node.type === "paragraph" && nodes[index + 1]?.type === "list" && textOf(node).endsWith(":");
    const texts = node.type === "heading" || leadsIn ? [] : textsOf(node, leadIn);
    leadIn = leadsIn ? textOf(node) : "";
    return texts.flatMap((text) => (text.trim() ? { heading, text: text.trim() } : []));
  });
}

export const searchedOf = (title: string, { heading, text }: Passage): string =>
  [title, heading, text].filter(Boolean).join(". ");
