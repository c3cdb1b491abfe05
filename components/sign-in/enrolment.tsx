"use client";

import { type ReactNode, useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { buttonClass } from "@/components/ui/button";
import { type Action, keeping } from "@/components/ui/use-action";
import { CodeField } from "./code-field";
import { RecoveryCodes } from "./recovery-codes";

type Key = { secret: string; qrCode: string };

export interface EnrolmentActions {
  begin: Action<undefined, Key>;
  finish: FormAction<string[]>;
}

/** Setting up a second factor: the key, a code that proves the app has it, and then the recovery codes. */
export function Enrolment({
  begin,
  finish,
  next,
  children,
}: EnrolmentActions & { next: string; children?: ReactNode }): ReactNode {
  const [key, setKey] = useState<Key>();
  const [codes, setCodes] = useState<string[]>();
  if (codes)
    return (
      <div className="grid max-w-sm gap-3">
        <RecoveryCodes codes={codes} />
        <a href={next} className={buttonClass({ variant: "primary" })}>
          I have saved them
        </a>
      </div>
    );
  if (!key)
    return (
      <div className="grid justify-items-start gap-3">
        {children}
        <ActionButton action={keeping(begin, setKey)} input={undefined} variant="primary">
          Set up an authenticator app
        </ActionButton>
      </div>
    );
  return (
    <ActionForm action={keeping(finish, setCodes)} button="Turn on" className="grid max-w-sm gap-3">
      <p className="text-muted">Scan this with your authenticator app, or type the key into it.</p>
      {/* biome-ignore lint/performance/noImgElement: it is a data address, with nothing to optimise */}
      <img src={key.qrCode} alt="The key as a QR code" className="mx-auto size-48 rounded-lg border" />
      <output aria-label="Key" className="select-all rounded bg-sunken px-2 py-1.5 text-center font-mono text-xs">
        {key.secret.replace(/.{4}(?=.)/g, "$& ")}
      </output>
      <CodeField hint="The six digits that the app now shows." inputMode="numeric" autoFocus />
    </ActionForm>
  );
}
