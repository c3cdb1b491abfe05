import type { ComponentProps, ReactNode } from "react";
import { Field } from "@/components/ui/field";

export function NewPasswordField(props: Partial<ComponentProps<typeof Field>>): ReactNode {
  return (
    <Field
      label="Password"
      name="password"
      type="password"
      autoComplete="new-password"
      hint="At least 12 characters."
      required
      {...props}
    />
  );
}
