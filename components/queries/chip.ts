/** One filter, on the accounts page and in a reply. */
export const chipClass =
  "inline-flex min-h-7 max-w-full items-center rounded-md border border-line-strong bg-raised text-left";
