import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Block } from "@/components/ui/block";
import { ButtonLink } from "@/components/ui/button";
import type { Action } from "@/components/ui/use-action";
import { count } from "@/lib/base/text/phrases";
import type { checklistOf } from "@/lib/host/workspace/checklist";

type Done = Awaited<ReturnType<typeof checklistOf>>["done"];

export function Checklist({
  done,
  worksCases,
  becomeRepresentative,
}: {
  done: Done;
  worksCases: boolean;
  becomeRepresentative: Action<undefined>;
}): ReactNode {
  const link = (href: string, label: string) => (
    <ButtonLink href={href} small>
      {label}
    </ButtonLink>
  );
  const steps: { key: keyof Done; title: string; about: string; actions?: ReactNode }[] = [
    {
      key: "catalog",
      title: "Describe what you sell",
      about: "Your features, and the plans that have them.",
      actions: link("/admin/catalog", "Edit the catalog"),
    },
    {
      key: "customers",
      title: "Load your customers",
      about: "From a spreadsheet, from Stripe, or through the API.",
      actions: (
        <>
          {link("/admin/import", "Import a file")}
          {link("/admin/stripe", "Connect Stripe")}
        </>
      ),
    },
    {
      key: "model",
      title: "Connect an LLM, if you like",
      about: "The built-in model answers in English until you set OPENAI_API_KEY, or OPENAI_BASE_URL and MODEL.",
    },
    {
      key: "users",
      title: "Bring in your team",
      about: "Representatives ask and prepare, and approvers decide. An admin reads no accounts by that role.",
      actions: (
        <>
          {link("/admin/users", "Invite someone")}
          {worksCases ? (
            link("/", "Ask a question")
          ) : (
            <ActionButton action={becomeRepresentative} input={undefined} small>
              Make me a representative
            </ActionButton>
          )}
        </>
      ),
    },
    {
      key: "product",
      title: "Connect your product",
      about: "A grant counts once your product honours it. This is done with the first request or delivery.",
      actions: (
        <>
          {link("/admin/keys", "Create a key")}
          {link("/admin/webhooks", "Add a webhook")}
        </>
      ),
    },
  ];

  const left = steps.filter(({ key }) => key !== "model" && !done[key]).length;

  return (
    <Block title="Set up" about={left > 0 ? `${count(left, "step")} to go` : "All that is needed is done"}>
      <ol className="divide-y rounded-lg border">
        {steps.map(({ key, title, about, actions }, index) => (
          <li key={key} className="flex flex-wrap items-center gap-x-3 gap-y-2 px-3.5 py-2.5">
            <span
              className={`grid size-6 place-items-center rounded-full text-xs ${done[key] ? "bg-good-soft text-good" : "bg-hover text-muted"}`}
            >
              {done[key] ? <Check size={14} role="img" aria-label="Done" /> : index + 1}
            </span>
            <span className="flex-1 basis-64">
              <span className="block font-medium">{title}</span>
              <span className="text-muted">{about}</span>
            </span>
            <span className="flex flex-wrap gap-1.5 max-sm:pl-9">{actions}</span>
          </li>
        ))}
      </ol>
    </Block>
  );
}
