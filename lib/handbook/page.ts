export const VISIBILITIES = ["public", "internal", "private"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const VISIBILITY_LABELS: Record<Visibility, [label: string, means: string]> = {
  public: ["Public", "May be told to customers"],
  internal: ["Internal", "For the team"],
  private: ["Private", "Informs answers, and only admins can open it"],
};

export interface Content {
  title: string;
  /** Markdown. */
  body: string;
  visibility: Visibility;
}

export interface Page extends Content {
  slug: string;
}

/** A paragraph, a list or a table's row, as a reader sees it. */
export interface Passage {
  /** Of its section. Empty before the first. */
  heading: string;
  text: string;
}

export const REFUSAL = "That is not in the handbook.";

/** What an answer rests on. A private page's has no quotation, wherever it is stored or sent. */
export interface Citation extends Pick<Page, "slug" | "title" | "visibility"> {
  heading?: string;
  quotation?: string;
}
