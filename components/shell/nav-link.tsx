"use client";

import clsx from "clsx";
import Link, { useLinkStatus } from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Spinner } from "@/components/ui/button";

export const navItemClass = "relative flex min-h-8 items-center gap-2 rounded-md px-2 hover:bg-hover";

export function NavLink({
  href,
  within,
  className,
  children,
}: {
  href: string;
  within?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const path = usePathname();
  const current = path === href || (within && path.startsWith(`${href}/`));
  return (
    <Link
      href={href}
      prefetch={false}
      aria-current={current ? "page" : undefined}
      className={clsx(navItemClass, current && "bg-hover", className)}
    >
      {children}
      <Loading />
    </Link>
  );
}

function Loading(): ReactNode {
  return (
    <span
      className={clsx(
        "absolute right-2 bg-hover text-muted transition-opacity",
        useLinkStatus().pending ? "delay-200" : "invisible opacity-0",
      )}
    >
      <Spinner />
    </span>
  );
}
