import { Command } from "commander";
import { formatNumber } from "@/lib/base/text/phrases";
import { STATE_LABELS, valueLabel } from "@/lib/domain/entitlements/wording";
import { readEntitlements } from "@/lib/http/api/reads";
import { type Common, demoOption, perform } from "../operator";

export const entitlementsCommand = new Command("entitlements")
  .description("print what an account is entitled to")
  .argument("<ACCOUNT>", "its external id")
  .option("--at <when>", "an instant, or a day as YYYY-MM-DD")
  .option("--json", "print it as the API does")
  .addOption(demoOption())
  .action(async (externalId: string, { at, json, demo }: Common & { at?: string }) => {
    const resolved = await perform({ demo }, (actor) =>
      readEntitlements(actor, { externalId: externalId.normalize(), at }),
    );
    if (json) return console.log(JSON.stringify(resolved));

    const { account, plan, state, reasons, entitlements } = resolved;
    const width = Math.max(0, ...entitlements.map(({ feature }) => feature.length));
    console.log(`${account}: ${[plan ?? "no plan", STATE_LABELS[state].toLowerCase(), ...reasons].join(", ")}`);
    for (const { feature, value, next, used, remaining, resetsAt } of entitlements) {
      const parts = [
        valueLabel(value ?? false) + (next ? ` until ${next.at}` : ""),
        used === null && "use unknown",
        typeof used === "number" && `${formatNumber(used)} used`,
        typeof remaining === "number" && `${formatNumber(remaining)} remaining`,
        resetsAt && `resets at ${resetsAt}`,
      ];
      console.log(`  ${feature.padEnd(width)}  ${parts.filter(Boolean).join(", ")}`);
    }
  });
