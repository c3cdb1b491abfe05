"use client";

import { type ReactNode, useEffect, useState } from "react";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { Field } from "@/components/ui/field";
import { TimeZoneField } from "@/components/ui/time-zone-field";
import { NewPasswordField } from "./new-password-field";

export function FirstAdminForm({ action, token }: { action: FormAction; token: string }): ReactNode {
  const [ownZone, setOwnZone] = useState("");
  useEffect(() => setOwnZone(Intl.DateTimeFormat().resolvedOptions().timeZone), []);
  return (
    <ActionForm action={action} button="Create admin" className="grid gap-3">
      <input type="hidden" name="token" value={token} />
      <Field label="Name" name="name" autoComplete="name" required autoFocus />
      <Field label="Email" name="email" type="email" autoComplete="username" required />
      <NewPasswordField />
      <TimeZoneField defaultValue={ownZone} hint="A grant “until Friday” ends at midnight here." required />
    </ActionForm>
  );
}
