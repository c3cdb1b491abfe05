type Param = string | string[] | null | undefined;

export function textParam(value: Param): string {
  // Postgres refuses a NUL in text.
  return ((Array.isArray(value) ? value[0] : value) ?? "").replaceAll("\0", "");
}

/** Anything but a whole number from 1 to `most` counts as not given. */
export function countParam(value: Param, most = 1_000_000): number | undefined {
  const number = Number(textParam(value));
  return Number.isInteger(number) && number >= 1 && number <= most ? number : undefined;
}

/** A whole number from 0, in digits. */
export function indexParam(value: Param): number | undefined {
  return /^\d{1,15}$/.test(textParam(value)) ? Number(textParam(value)) : undefined;
}

/** Those of the names that have a value. */
export function textParams<Name extends string>(
  params: Record<string, Param>,
  names: readonly Name[],
): Partial<Record<Name, string>> {
  return Object.fromEntries(names.map((name) => [name, textParam(params[name])]).filter(([, value]) => value));
}

export function choiceParam<const Choice extends string>(value: Param, choices: readonly Choice[]): Choice | undefined {
  return choices.find((choice) => choice === textParam(value));
}

/** A report's period. `days` is a number of days or a month, and 30 by default. */
export function periodIn({ days }: Record<string, Param>): { days: number } | { month: string } {
  const month = textParam(days);
  return /^\d{4}-\d\d$/.test(month) ? { month } : { days: Number(choiceParam(days, ["7", "90", "365"]) ?? 30) };
}
