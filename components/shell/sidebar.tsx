import clsx from "clsx";
import {
  Bell,
  BookOpen,
  Bot,
  Building2,
  ChartColumn,
  Inbox,
  Layers,
  LogOut,
  MessagesSquare,
  ScrollText,
  Settings,
  SquarePen,
  Table2,
  UserRound,
} from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Time } from "@/components/ui/time";
import type { ValueOf } from "@/lib/base/result";
import type { listCases } from "@/lib/desk/cases/list-cases";
import type { countWaiting } from "@/lib/http/live/count-waiting";
import type { Me } from "@/lib/http/web/current-actor";
import { roleLabel } from "@/lib/staff/users/role-label";
import { Logo } from "./logo";
import { NavLink } from "./nav-link";
import { PaletteButton } from "./palette-button";

const PAGES = [
  { href: "/", label: "New conversation", icon: SquarePen, needs: "workCases" },
  { href: "/inbox", label: "Inbox", icon: Inbox, needs: "useInbox" },
  { href: "/notices", label: "Notices", icon: Bell, needs: "getNotices" },
  { href: "/cases", label: "Cases", icon: MessagesSquare, needs: "workCases" },
  { href: "/accounts", label: "Accounts", icon: Building2, needs: "searchAccounts" },
  { href: "/bulk", label: "Bulk changes", icon: Layers, needs: "workCases" },
  { href: "/plans", label: "Plans", icon: Table2, needs: "workCases" },
  { href: "/handbook", label: "Handbook", icon: BookOpen, needs: "readHandbook" },
  { href: "/workers", label: "Workers", icon: Bot, needs: "seeWorkers" },
  { href: "/audit/report", label: "Reports", icon: ChartColumn, needs: "oversee" },
  { href: "/audit", label: "Audit log", icon: ScrollText, needs: "readAudit" },
  { href: "/admin", label: "Admin", icon: Settings, needs: "manageWorkspace" },
] as const;

type Recent = ValueOf<typeof listCases>;

/** A column on a desk, and a row that scrolls on a phone. */
export function Sidebar({
  me,
  recent,
  counts,
  signOut,
}: {
  me: Me;
  recent?: Recent;
  counts?: ValueOf<typeof countWaiting>;
  signOut(): Promise<void>;
}): ReactNode {
  const waiting: Record<string, number | undefined> = { "/inbox": counts?.inbox, "/notices": counts?.notices };
  const pages = PAGES.filter(({ needs }) => me.may[needs]);
  const destinations = [
    ...pages.map(({ href, label }) => ({ href, label, kind: "Page" })),
    { href: "/policies", label: "Policies", kind: "Page" },
    { href: "/profile", label: "Your profile", kind: "Page" },
    ...(recent?.cases.map(({ id, title, number }) => ({
      href: `/cases/${id}`,
      label: title,
      kind: `Case ${number}`,
    })) ?? []),
  ];
  return (
    <aside
      aria-label="Workspace"
      className="flex shrink-0 border-b bg-sunken max-md:items-center md:w-60 md:flex-col md:border-r md:border-b-0"
    >
      <a href="#main" className="sr-only focus:not-sr-only focus:p-2">
        Skip to the page
      </a>
      <div className="flex h-12 shrink-0 items-center px-4 max-md:hidden">
        <Logo />
      </div>
      <nav
        aria-label="Main"
        className="flex gap-px p-2 relative max-md:min-w-0 max-md:flex-1 max-md:gap-0.5 max-md:mask-r-from-85% max-md:overflow-x-auto max-md:pr-10 md:flex-col md:pt-0"
      >
        {pages.map(({ href, label, icon: Icon }) => (
          <NavLink
            key={href}
            href={href}
            className="max-md:flex-col max-md:gap-0.5 max-md:py-1"
            within={["/accounts", "/handbook", "/inbox", "/workers", "/audit", "/admin"].includes(href)}
          >
            <Icon size={16} className="text-muted" aria-hidden />
            <span className="font-medium max-md:sr-only">{label}</span>
            <span className="font-medium text-[10px] leading-3 md:hidden" aria-hidden>
              {label.split(" ")[0]}
            </span>
            {Boolean(waiting[href]) && (
              <span
                className={clsx(
                  "min-w-4.5 rounded-full px-1 text-center font-medium text-xs tabular-nums leading-4.5 md:ml-auto",
                  "max-md:absolute max-md:-top-1 max-md:left-1/2 max-md:ml-1",
                  href === "/inbox" ? "bg-accent text-white" : "bg-accent-soft text-accent-ink",
                )}
              >
                {waiting[href]}
              </span>
            )}
          </NavLink>
        ))}
        <PaletteButton destinations={destinations} searchesAccounts={me.may.searchAccounts} />
      </nav>
      <div className="min-h-0 flex-1 overflow-y-auto px-2 pb-2 max-md:hidden">
        {recent && <RecentCases {...recent} />}
      </div>
      <form action={signOut} className="flex items-center gap-1 p-2 max-md:pl-0 md:border-t">
        <NavLink href="/profile" className="min-w-0 flex-1">
          <UserRound size={16} className="text-muted md:hidden" aria-hidden />
          <span className="min-w-0 py-1 max-md:sr-only">
            <span className="block truncate font-medium">{me.name}</span>
            <span className="block truncate text-muted text-xs">{roleLabel(me.roles, me.level)}</span>
          </span>
        </NavLink>
        <Button type="submit" variant="quiet" small aria-label="Sign out" title="Sign out">
          <LogOut size={16} aria-hidden />
        </Button>
      </form>
    </aside>
  );
}

function RecentCases({ cases, wording }: Recent): ReactNode {
  return (
    <nav aria-label="Your cases" className="flex flex-col gap-px">
      <h2 className="px-2 pt-3 pb-1 font-medium text-muted text-xs">Your open cases</h2>
      {cases.length === 0 && <p className="px-2 text-muted">Your first message opens one.</p>}
      {cases.map(({ id, title, subject, updatedAt, awaitingApproval }) => (
        <NavLink key={id} href={`/cases/${id}`}>
          <span className="min-w-0 flex-1 py-1.5">
            <span className="block truncate">{title}</span>
            <span className="block truncate text-muted text-xs">
              {subject && `${subject} · `}
              <Time at={updatedAt} wording={wording} />
            </span>
          </span>
          {awaitingApproval && (
            <span
              role="img"
              aria-label="Waits for an approver"
              title="Waits for an approver"
              className="size-1.5 rounded-full bg-warn"
            />
          )}
        </NavLink>
      ))}
    </nav>
  );
}
