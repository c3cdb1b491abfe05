"use client";

import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { controlClass } from "./field";
import { useParam } from "./use-param";

export function DayFilter({ label, name }: { label: string; name: string }): ReactNode {
  const { value, set } = useParam(name);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && document.activeElement !== input.current) input.current.value = value;
  }, [value]);
  return (
    <label className="flex items-center gap-1.5 text-muted">
      {label}
      <input
        ref={input}
        type="date"
        min="1970-01-01"
        max="2998-12-31"
        defaultValue={value}
        // A year passes through 0002 and 0020 as it is typed.
        onChange={({ target }) => target.validity.valid && set(target.value)}
        className={clsx(controlClass, "w-auto!", !value && "text-muted!")}
      />
    </label>
  );
}
