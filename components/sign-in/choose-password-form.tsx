import type { ReactNode } from "react";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { NewPasswordField } from "./new-password-field";

interface Props {
  action: FormAction;
  token: string;
  email: string;
  button: string;
}

export function ChoosePasswordForm({ action, token, email, button }: Props): ReactNode {
  return (
    <ActionForm action={action} button={button} className="grid gap-3">
      <input type="hidden" name="token" value={token} />
      <Field label="Email" value={email} autoComplete="username" readOnly />
      <NewPasswordField autoFocus />
    </ActionForm>
  );
}
