import type { ReactNode } from "react";
import { AdminFrame } from "@/components/admin/admin-frame";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { Block, Row, Rows } from "@/components/ui/block";
import { controlClass, Field } from "@/components/ui/field";
import { Time } from "@/components/ui/time";
import type { CreditPolicy } from "@/lib/credits/credit-policy";
import type { CreditPolicyView } from "@/lib/credits/manage-credit-policy";
import { formatAmount } from "@/lib/credits/money";
import { limitsInWords } from "@/lib/credits/wording";
import { count } from "@/lib/text/phrases";

const COLUMNS = { currency: "Currency", threshold: "With no approver", maximum: "At most" };

export function CreditPolicyScreen({
  view: { policy, versions, wording },
  save,
}: {
  view: CreditPolicyView;
  save: FormAction;
}): ReactNode {
  const rows = [
    ...limitsInWords(policy).map(({ currency }) => {
      const { threshold = 0, maximum = 0 } = policy.currencies[currency] ?? {};
      return {
        currency,
        threshold: formatAmount({ amount: threshold, currency }),
        maximum: formatAmount({ amount: maximum, currency }),
      };
    }),
    { currency: "", threshold: "", maximum: "" },
  ];
  return (
    <AdminFrame page="Credits">
      <Block
        title="Credit policy"
        about="The amounts are of all the credits on one receipt together. Saving makes a new version, and credits that are prepared or await approval have to be prepared again."
      >
        <ActionForm
          action={save}
          button="Save"
          done="Saved"
          className="grid max-w-xl gap-4 rounded-lg border bg-sunken p-3.5"
        >
          <div key={policy.version} className="grid gap-4">
            <input type="hidden" name="basedOn" value={policy.version} />
            <Field
              label="Days to claim, from the payment"
              name="windowDays"
              inputMode="numeric"
              defaultValue={policy.windowDays}
              className="w-48"
            />
            <div className="grid grid-cols-[5rem_1fr_1fr] gap-x-3 gap-y-1.5">
              {Object.values(COLUMNS).map((heading) => (
                <span key={heading} aria-hidden className="font-medium text-muted text-xs">
                  {heading}
                </span>
              ))}
              {rows.flatMap((row, index) =>
                (Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).map((field) => (
                  <input
                    key={`${row.currency}.${field}`}
                    name={`${field}.${index}`}
                    aria-label={`${COLUMNS[field]}, ${row.currency || "new row"}`}
                    defaultValue={row[field]}
                    autoComplete="off"
                    className={controlClass}
                  />
                )),
              )}
            </div>
            <p className="-mt-2 text-muted text-xs">
              Add a currency in the last row. Empty both amounts to give no credits in one.
            </p>
          </div>
        </ActionForm>
      </Block>
      <Block title="Versions">
        <Rows>
          {versions.map((version, index) => (
            <Row
              key={version.version}
              title={`Version ${version.version}${version.version === policy.version ? ", in force" : ""}`}
              about={differences(version, versions[index + 1])}
            >
              <span className="text-muted">
                {version.at ? (
                  <>
                    <bdi>{version.by}</bdi>, <Time at={version.at} wording={wording} />
                  </>
                ) : (
                  "The default"
                )}
              </span>
            </Row>
          ))}
        </Rows>
      </Block>
    </AdminFrame>
  );
}

/** What a version says that the one before it did not. */
function differences(version: CreditPolicy, before: CreditPolicy | undefined): ReactNode {
  const linesOf = (policy: CreditPolicy) => [
    `${count(policy.windowDays, "day")} to claim`,
    ...limitsInWords(policy).map(({ threshold, maximum }) => `${threshold} with no approver, ${maximum} at most`),
  ];
  const dropped = Object.keys(before?.currencies ?? {}).filter((currency) => !version.currencies[currency]);
  return [
    ...linesOf(version).filter((line) => !before || !linesOf(before).includes(line)),
    ...dropped.map((currency) => `No credits in ${currency}`),
  ].map((line) => (
    <span key={line} className="block">
      {line}
    </span>
  ));
}
