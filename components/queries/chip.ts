/** One filter, on the accounts page and in a reply. */
export const chipClass =
  "inline-flex min-h-7 max-w-full items-center rounded-md border border-line-strong bg-raised text-left";

/** The form that a filter opens under the bar. */
export const filterFormClass = "flex flex-wrap items-end gap-2 border-b bg-sunken px-5 py-3";
