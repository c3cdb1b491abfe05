import type { ReactNode } from "react";
import { DayFilter } from "@/components/ui/day-filter";
import { FilterSelect } from "@/components/ui/filter-select";
import { inSentence } from "@/lib/base/text/phrases";
import { byKey } from "@/lib/domain/catalog/catalog";
import { kindOf } from "@/lib/domain/features";
import { FIELDS, fieldOf, type Vocabulary } from "@/lib/domain/queries/fields";
import type { Path } from "@/lib/domain/queries/query";
import { usesOf } from "@/lib/domain/queries/read-query";
import { pathText } from "@/lib/domain/queries/syntax";
import { pathLabel } from "@/lib/domain/queries/wording";

/** How a list is sorted, grouped and added up, and of which day it is. */
export function Arrangement({ words }: { words: Vocabulary }): ReactNode {
  const paths = Object.keys(FIELDS).flatMap((field): Path[] => {
    const { keys, keyIsOptional } = fieldOf({ field });
    const own = (keys?.(words) ?? []).map(({ key }) => ({ field, key }));
    return field === "name" ? [] : keys && !keyIsOptional ? own : [{ field }, ...own];
  });
  const isFlag = ({ field, key }: Path) =>
    field === "value" && kindOf(byKey(words.catalog.features, key) ?? { kind: "flag" }).control === "check";
  const options = (use: "sort" | "group" | "total", lead: string) =>
    paths
      .filter((path) => usesOf(path, words).includes(use) && (use === "group" || !isFlag(path)))
      .map((path): [string, string] => {
        const isHighestFirst = use === "sort" && (path.field === "used" || usesOf(path, words).includes("total"));
        return [`${isHighestFirst ? "-" : ""}${pathText(path)}`, `${lead} ${inSentence(pathLabel(path, words))}`];
      });
  return (
    <>
      <FilterSelect
        label="Sort"
        name="sort"
        options={[["", "Sort"], ["name", "Sort by name"], ...options("sort", "Sort by")]}
      />
      <FilterSelect label="Group" name="group" options={[["", "Group"], ...options("group", "Group by")]} />
      <FilterSelect label="Total" name="total" options={[["", "Total"], ...options("total", "Total of")]} />
      <DayFilter label="As of" name="at" />
    </>
  );
}
