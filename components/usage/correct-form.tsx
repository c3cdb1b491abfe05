import type { ReactNode } from "react";
import type { FormAction } from "@/components/ui/action-form";
import { ActionForm } from "@/components/ui/action-form";
import { Field, SelectField } from "@/components/ui/field";
import { BOUNDS } from "@/lib/base/bounds";

export function CorrectForm({
  accountId,
  features,
  correct,
}: {
  accountId: string;
  features: { key: string; name: string }[];
  correct: FormAction;
}): ReactNode {
  return (
    <details>
      <summary className="w-fit text-muted hover:text-ink">Correct a count</summary>
      <ActionForm
        action={correct}
        button="Correct it"
        variant="secondary"
        done="Corrected"
        clears
        className="mt-2 grid gap-2"
      >
        <input type="hidden" name="accountId" value={accountId} />
        <SelectField label="Count of" name="feature">
          {features.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </SelectField>
        <Field
          label="The right count"
          name="used"
          inputMode="decimal"
          hint="A level, or all that was used in this period."
        />
        <Field label="Why it was wrong" name="reason" maxLength={BOUNDS.reasonCharacters} />
      </ActionForm>
    </details>
  );
}
