"use client";

import { type ReactNode, useState } from "react";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { formRowClass } from "@/components/ui/field";
import { ShownOnce } from "@/components/ui/shown-once";

/** It answers with a secret. */
export type SecretAction = FormAction<string>;

/** A form that makes something, and shows its secret this once. */
export function SecretForm({
  action,
  button,
  caption,
  children,
}: {
  action: SecretAction;
  button: string;
  caption: string;
  children: ReactNode;
}): ReactNode {
  const [secret, setSecret] = useState<string>();
  const make: SecretAction = async (fields) => {
    const made = await action(fields);
    setSecret(made.ok ? made.value : undefined);
    return made;
  };
  return (
    <>
      <ActionForm action={make} button={button} clears className={formRowClass}>
        {children}
      </ActionForm>
      {secret && <ShownOnce secret={secret}>{caption}</ShownOnce>}
    </>
  );
}
