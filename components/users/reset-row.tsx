"use client";

import { type ReactNode, useState } from "react";
import { Row } from "@/components/ui/block";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { ShownOnce } from "@/components/ui/shown-once";
import { type Action, keeping } from "@/components/ui/use-action";
import type { ShownUser } from "@/lib/users/list-users";
import type { OnUser } from "@/lib/users/user";

/** A new link for a user: another invitation, or one that sets a new password. */
export function ResetRow({ user, reset }: { user: ShownUser; reset: Action<OnUser, string> }): ReactNode {
  const [link, setLink] = useState<string>();
  const words =
    user.state === "invited"
      ? {
          title: "Invitation",
          about: "Not accepted yet.",
          label: "New link",
          question: "The earlier link stops working.",
          lasts: "7 days",
        }
      : {
          title: "Password",
          about: user.hasPassword ? "Set." : "None.",
          label: "Reset",
          question: "It stops working, and they are signed out.",
          lasts: "a day",
        };
  return (
    <Row title={words.title} about={words.about}>
      <ConfirmButton
        label={words.label}
        question={words.question}
        action={keeping(reset, setLink)}
        input={{ user: user.id }}
      />
      {link && (
        <div className="basis-full">
          <ShownOnce secret={link}>
            Send them this link. It works once, for {words.lasts}, and is not shown again.
          </ShownOnce>
        </div>
      )}
    </Row>
  );
}
