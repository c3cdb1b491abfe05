"use client";

import { type ReactNode, useState } from "react";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { formRowClass } from "@/components/ui/field";
import { ShownOnce } from "@/components/ui/shown-once";
import { keeping } from "@/components/ui/use-action";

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
  return (
    <>
      <ActionForm action={keeping(action, setSecret)} button={button} clears className={formRowClass}>
        {children}
      </ActionForm>
      {secret && <ShownOnce secret={secret}>{caption}</ShownOnce>}
    </>
  );
}
