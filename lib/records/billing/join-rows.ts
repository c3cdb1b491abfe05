import { isDeepStrictEqual } from "node:util";
import { orderedId } from "@/db/bulk";
import { covers, isEmpty, type Span } from "@/lib/base/time/span";
import type { AddOnRow } from "./statement";

type NewAddOn = Omit<AddOnRow, "id">;

/** What it takes, on top of the rows that are held, to have the wanted quantity all through its span. */
export function beyond(wanted: NewAddOn, held: NewAddOn[]): NewAddOn[] {
  const alike = held.filter(({ addOn }) => addOn === wanted.addOn);
  const edges = alike
    .flatMap(({ startsAt, endsAt }) => [startsAt, endsAt])
    .filter((edge): edge is Date => edge !== null && covers(wanted, edge))
    .sort((a, b) => Number(a) - Number(b));
  const starts = [wanted.startsAt, ...edges];
  return starts.flatMap((startsAt, index) => {
    const endsAt = starts[index + 1] ?? wanted.endsAt;
    const covering = alike.filter((row) => (startsAt ? covers(row, startsAt) : row.startsAt === null));
    const quantity = covering.reduce((left, row) => left - row.quantity, wanted.quantity);
    return quantity > 0 && !isEmpty({ startsAt, endsAt }) ? { ...wanted, startsAt, endsAt, quantity } : [];
  });
}

/**
 * The kept rows with the stated ones added. One that carries on from a row that is alike lengthens that row, and one
 * that starts where a stored row did takes its id, so that stating the same again writes nothing.
 */
export function joined<Row extends Span & { id: string; subscription: string | null }>(
  kept: Row[],
  stated: (Omit<Row, "id"> & Span)[],
  stored: Row[],
  alikeIn: Exclude<keyof Row, "id">[],
): Row[] {
  const rows = [...kept];
  for (const next of stated) {
    const meets = (row: Row, edge: Date | null) =>
      Number(edge) === Number(next.startsAt) && alikeIn.every((field) => isDeepStrictEqual(row[field], next[field]));
    const earlier = rows.find((row) => row.endsAt && meets(row, row.endsAt));
    const id = stored.find((row) => meets(row, row.startsAt) && !rows.some(({ id }) => id === row.id))?.id;
    if (earlier) rows[rows.indexOf(earlier)] = { ...earlier, ...next, startsAt: earlier.startsAt };
    else rows.push({ ...next, id: id ?? orderedId() } as Row);
  }
  return rows;
}
