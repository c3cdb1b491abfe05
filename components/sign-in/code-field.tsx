import type { ComponentProps, ReactNode } from "react";
import { Field } from "@/components/ui/field";

export function CodeField(props: Partial<ComponentProps<typeof Field>>): ReactNode {
  return (
    <Field
      label="Code"
      name="code"
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}
