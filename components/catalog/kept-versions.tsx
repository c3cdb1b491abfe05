import type { ReactNode } from "react";
import { Block, Row, Rows } from "@/components/ui/block";
import { ConfirmButton } from "@/components/ui/confirm-button";
import type { Action } from "@/components/ui/use-action";
import type { ValueOf } from "@/lib/base/result";
import { count } from "@/lib/base/text/phrases";
import { versionPhrase } from "@/lib/domain/entitlements/wording";
import type { viewCatalog } from "@/lib/records/catalog/apply-catalog";

type View = ValueOf<typeof viewCatalog>;

export function KeptVersions({
  kept,
  wording,
  move,
}: Pick<View, "kept" | "wording"> & { move: Action<{ plan: string; version: number }> }): ReactNode {
  if (kept.length === 0) return null;
  return (
    <Block
      title="Earlier versions of plans"
      about="These customers kept what they had when their plan changed. A representative can move one at a time."
    >
      <Rows>
        {kept.map(({ plan, version, asOf, accounts, differences }) => (
          <Row
            key={`${plan} ${version}`}
            title={`${versionPhrase(plan, asOf, wording)} · ${count(accounts, "account")}`}
            about={differences.join(" ") || "It is the same as the current version."}
          >
            <ConfirmButton
              label="Move to the current version"
              question={`Move ${count(accounts, "account")} now?`}
              action={move}
              input={{ plan, version }}
            />
          </Row>
        ))}
      </Rows>
    </Block>
  );
}
