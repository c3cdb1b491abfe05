"use client";

import { type ComponentProps, type ReactNode, useEffect, useId, useState } from "react";
import { Field } from "./field";

export function TimeZoneField(props: Omit<ComponentProps<typeof Field>, "label" | "name">): ReactNode {
  const list = useId();
  const [zones, setZones] = useState<string[]>([]);
  useEffect(() => setZones(Intl.supportedValuesOf("timeZone")), []);
  return (
    <>
      <Field label="Time zone" name="timeZone" list={list} {...props} />
      <datalist id={list}>
        {zones.map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </>
  );
}
