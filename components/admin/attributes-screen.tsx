import type { ReactNode } from "react";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { Block, Rows } from "@/components/ui/block";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Field, formRowClass, SelectField } from "@/components/ui/field";
import type { Action } from "@/components/ui/use-action";
import { capitalize } from "@/lib/base/text/phrases";
import { ATTRIBUTE_TYPES, type Attribute } from "@/lib/domain/attributes";
import { AdminFrame } from "./admin-frame";

interface Props {
  attributes: Attribute[];
  define: FormAction;
  remove: Action<{ key: string }>;
}

export function AttributesScreen({ attributes, define, remove }: Props): ReactNode {
  return (
    <AdminFrame page="Attributes">
      <Block
        title="Attributes"
        about="What you know of your accounts, such as their manager, tier or revenue. Files, the API and approvers fill them in. They show on the account and in the inbox, and policies can read all but a text. A user whom one names is told before the account's contract ends."
      >
        {attributes.length > 0 && (
          <Rows>
            {attributes.map(({ key, name, type, options }) => (
              <li key={key} className="flex flex-wrap items-end gap-3 px-4 py-2.5">
                <ActionForm
                  action={define}
                  button="Save"
                  variant="secondary"
                  done="Saved"
                  className="flex flex-1 flex-wrap items-end gap-2"
                >
                  <input type="hidden" name="key" value={key} />
                  <input type="hidden" name="type" value={type} />
                  <Field label={`${capitalize(type)} · ${key}`} name="name" defaultValue={name} className="w-52" />
                  {type === "choice" && (
                    <Field
                      label={`Options of ${name}`}
                      name="options"
                      defaultValue={options.join(", ")}
                      className="w-80"
                    />
                  )}
                </ActionForm>
                <ConfirmButton label="Remove" question="With every account's value?" action={remove} input={{ key }} />
              </li>
            ))}
          </Rows>
        )}
        <ActionForm action={define} button="Add" clears className={formRowClass}>
          <Field label="Name" name="name" className="w-52" />
          <SelectField label="Type" name="type">
            {ATTRIBUTE_TYPES.map((type) => (
              <option key={type} value={type}>
                {capitalize(type)}
              </option>
            ))}
          </SelectField>
          <Field label="A choice's options, with commas" name="options" className="w-80" />
        </ActionForm>
      </Block>
    </AdminFrame>
  );
}
