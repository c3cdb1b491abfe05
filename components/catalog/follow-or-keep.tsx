import type { ReactNode } from "react";
import { count } from "@/lib/base/text/phrases";
import type { CatalogPreview } from "@/lib/records/catalog/apply-catalog";

const ANSWERS = [
  { label: "Follow the change", isKept: false },
  { label: "Keep what they have", isKept: true },
];

interface Props {
  plans: CatalogPreview["plans"];
  keeps: Record<string, boolean>;
  onDecide(plan: string, isKept: boolean): void;
}

/** Neither answer is chosen beforehand, since either can take something from a customer. */
export function FollowOrKeep({ plans, keeps, onDecide }: Props): ReactNode {
  if (plans.length === 0) return null;
  return (
    <div className="grid max-h-[20vh] gap-1.5 overflow-y-auto border-t pt-3">
      {plans.map(({ key, name, accounts }) => (
        <fieldset key={key} aria-label={`Customers of ${name}`} className="flex flex-wrap items-center gap-x-5 gap-y-1">
          <span className="flex-1 basis-48">
            <span className="font-medium">{name}</span> has {count(accounts, "customer")}
          </span>
          {ANSWERS.map(({ label, isKept }) => (
            <label key={label} className="flex items-center gap-1.5">
              <input
                type="radio"
                name={`keep ${key}`}
                checked={keeps[key] === isKept}
                onChange={() => onDecide(key, isKept)}
                className="size-4 accent-accent"
              />
              {label}
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
