import type { ReactNode } from "react";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { Field, SelectField } from "@/components/ui/field";
import { Fact } from "@/components/ui/section";
import type { ShownAttribute } from "@/lib/records/accounts/attributes";

/** Those that the account has a value of, as rows of its facts. */
export function AttributeFacts({ attributes }: { attributes: ShownAttribute[] }): ReactNode {
  return attributes.map(
    ({ key, name, label }) =>
      label !== undefined && (
        <Fact key={key} term={name}>
          {label}
        </Fact>
      ),
  );
}

/** The same in a line. */
export const attributesPhrase = (attributes: ShownAttribute[]): string =>
  attributes.flatMap(({ name, label }) => (label === undefined ? [] : `${name}: ${label}`)).join(" · ");

interface Props {
  accountId: string;
  attributes: ShownAttribute[];
  staff: { id: string; name: string }[];
  save: FormAction;
}

export function AttributeForm({ accountId, attributes, staff, save }: Props): ReactNode {
  return (
    <details>
      <summary className="w-fit text-muted hover:text-ink">Edit attributes</summary>
      <ActionForm action={save} button="Save" variant="secondary" done="Saved" className="mt-2 grid gap-2">
        <input type="hidden" name="accountId" value={accountId} />
        {attributes.map(({ key, name, type, options, value = "" }) =>
          type === "number" || type === "text" ? (
            <Field key={key} label={name} name={key} defaultValue={value} />
          ) : (
            <SelectField key={key} label={name} name={key} defaultValue={value}>
              <option value="">None</option>
              {(type === "user" ? staff : options.map((option) => ({ id: option, name: option }))).map((one) => (
                <option key={one.id} value={one.id}>
                  {one.name}
                </option>
              ))}
            </SelectField>
          ),
        )}
      </ActionForm>
    </details>
  );
}
