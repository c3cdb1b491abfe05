import { ok } from "@/lib/base/result";
import { dayOf } from "@/lib/base/time/calendar";
import { later } from "@/lib/base/time/span";
import { nameOf } from "@/lib/domain/catalog/catalog";
import { nextEnd, nextEndThen } from "@/lib/domain/entitlements/overview";
import { standingAt } from "@/lib/domain/entitlements/standing";
import { STATE_LABELS } from "@/lib/domain/entitlements/wording";
import { refusalOf } from "@/lib/domain/policy";
import type { QueryText } from "@/lib/domain/queries/query";
import { type Op, operation } from "@/lib/kernel/operation/operation";
import { loadUnchecked } from "@/lib/records/accounts/load-account";
import { mayReadKinds } from "@/lib/records/accounts/readable";
import { figuresOf } from "./figures";
import { type OpenQuery, openQuery } from "./open-query";
import { selectIds } from "./select-ids";

const whyNotExport = (op: Op) =>
  op.actor.who.kind === "operator" ? undefined : refusalOf(op.decide({ action: "account.search" }));

export const beginExport = operation(
  { name: "account.export", needs: "sign-in", kind: "read" },
  async (op, text: QueryText) => {
    const forbidden = whyNotExport(op);
    if (forbidden) return forbidden;
    const open = await openQuery(op, text);
    if (!open.ok) return open;
    const ids = await selectIds(open.value);
    op.record({ type: "account.exported", accounts: ids.length });
    const { query, words, at, asOf, misses } = open.value;
    const headings = [
      "Name",
      "Id",
      "Plan",
      "State",
      "Next last day",
      "Seats in use",
      ...(await figuresOf(open.value, [])).headings,
    ];
    return ok({ ids, misses, asked: { query, words, at, asOf }, headings });
  },
);

/** Each page is an operation of its own, so an export stops when its reader loses the right. */
export const exportPage = operation(
  { name: "account.export-page", needs: "sign-in", kind: "read", audit: "optional" },
  async (op, { ids, ...asked }: { ids: string[] } & Pick<OpenQuery, "query" | "words" | "at" | "asOf">) => {
    const forbidden = whyNotExport(op);
    if (forbidden) return forbidden;
    const { ordinary, restricted } = mayReadKinds(op);
    const accounts = (await loadUnchecked(op, ids)).filter(({ standing }) =>
      standing.restricted ? restricted : ordinary,
    );
    const { rows } = await figuresOf({ op, ...asked }, accounts);
    const { catalog, timeZone } = asked.words;
    return ok(
      accounts.map((account, index) => {
        const { plan, state } = standingAt(account, catalog, asked.at);
        const end = (asked.asOf ? nextEndThen : nextEnd)(account, asked.at)?.endsAt;
        const lastDay = end ? dayOf(later(new Date(end), -1), timeZone) : "";
        return [
          account.name,
          account.externalId,
          nameOf(catalog.plans, plan ?? ""),
          STATE_LABELS[state],
          lastDay,
          asked.asOf ? "" : (account.resource.seatsInUse ?? ""),
          ...(rows[index] ?? []),
        ];
      }),
    );
  },
);
