import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "bg-accent text-white not-disabled:hover:brightness-110",
  secondary: "border border-line-strong bg-raised text-ink not-disabled:hover:bg-hover",
  quiet: "text-muted not-disabled:hover:bg-hover not-disabled:hover:text-ink",
};

interface Look {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  className?: string;
}

export function buttonClass({ variant = "secondary", small, className }: Look): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium transition-colors disabled:opacity-55",
    small ? "min-h-7 px-2 text-xs" : "min-h-8 px-3",
    VARIANTS[variant],
    className,
  );
}

export function Button({
  variant,
  small,
  className,
  pending,
  children,
  ...props
}: ComponentProps<"button"> & Look & { pending?: boolean }): ReactNode {
  return (
    <button
      type="button"
      {...props}
      disabled={props.disabled || pending}
      className={buttonClass({ variant, small, className })}
    >
      {pending && <Spinner />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, small, className, ...props }: ComponentProps<typeof Link> & Look): ReactNode {
  return <Link prefetch={false} {...props} className={buttonClass({ variant, small, className })} />;
}

export function Spinner(): ReactNode {
  return <LoaderCircle size={14} className="motion-safe:animate-spin" aria-hidden />;
}
