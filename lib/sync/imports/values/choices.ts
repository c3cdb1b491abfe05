import { addOnsOf } from "@/lib/domain/catalog/add-ons";
import type { Catalog } from "@/lib/domain/catalog/catalog";
import { isCounted } from "@/lib/domain/features";

export type Among = "plans" | "addOns" | "roles" | "products" | "amounts" | "statuses";

const STATUSES = [
  { key: "active", name: "Active" },
  { key: "trialing", name: "On trial" },
  { key: "past_due", name: "Past due" },
  { key: "canceled", name: "Canceled" },
  { key: "unpaid", name: "Ended" },
  { key: "paused", name: "Paused" },
  { key: "incomplete", name: "Never began" },
];

/** What a word in a file can be mapped to. */
export function choicesAmong(among: Among, catalog: Catalog): { key: string; name: string }[] {
  if (among === "statuses") return STATUSES;
  if (among === "products") return [...catalog.plans, ...addOnsOf(catalog)];
  if (among === "amounts") return catalog.features.filter(isCounted);
  return among === "addOns" ? addOnsOf(catalog) : catalog[among];
}
