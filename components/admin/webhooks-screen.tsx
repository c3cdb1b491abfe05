import type { ReactNode } from "react";
import { DeliveryBadge } from "@/components/changes/delivery-badge";
import { ActionButton } from "@/components/ui/action-button";
import { Block, Boxed } from "@/components/ui/block";
import { Field } from "@/components/ui/field";
import { Pager } from "@/components/ui/pager";
import { Table } from "@/components/ui/table";
import { Tabs } from "@/components/ui/tabs";
import { Time } from "@/components/ui/time";
import type { Action } from "@/components/ui/use-action";
import type { ValueOf } from "@/lib/base/result";
import { pathWith } from "@/lib/base/text/local-path";
import { count } from "@/lib/base/text/phrases";
import type { viewWebhooks } from "@/lib/records/webhooks/endpoints";
import { AdminFrame } from "./admin-frame";
import { type EndpointActions, EndpointTable } from "./endpoint-table";
import { type SecretAction, SecretForm } from "./secret-form";

interface Props extends ValueOf<typeof viewWebhooks> {
  undelivered: boolean;
  page: number;
  actions: EndpointActions & { add: SecretAction; replay: Action<{ deliveryId?: string }> };
}

export function WebhooksScreen(props: Props): ReactNode {
  const { endpoints, wording, actions } = props;
  return (
    <AdminFrame page="Webhooks">
      <Block
        title="Endpoints"
        about="Each is sent an account's entitlements whenever they change, and a member's new roles. Any Standard Webhooks library verifies them."
      >
        <SecretForm
          action={actions.add}
          button="Add endpoint"
          kind="Signing secret"
          ownerField="url"
          caption="Copy the signing secret now. It is not shown again."
        >
          <Field
            label="Address"
            name="url"
            type="url"
            placeholder="https://app.example.com/hooks/entitlements"
            className="flex-1 basis-64"
          />
        </SecretForm>
        {endpoints.length > 0 && <EndpointTable endpoints={endpoints} wording={wording} actions={actions} />}
      </Block>
      {endpoints.length > 0 && <DeliveryLog {...props} />}
    </AdminFrame>
  );
}

function DeliveryLog({ endpoints, log, wording, undelivered, page, actions }: Props): ReactNode {
  const href = (number: number, only = undelivered) =>
    pathWith("/admin/webhooks", { show: only ? "undelivered" : undefined, page: number > 1 ? number : undefined });
  const tabs = [false, true].map((only) => ({
    label: only ? "Not delivered" : "All",
    href: href(1, only),
    current: only === undelivered,
  }));
  const replayAll = log.givenUp > 0 && (
    <ActionButton action={actions.replay} input={{}} small>
      Replay those given up
    </ActionButton>
  );

  return (
    <Block
      title="Deliveries"
      about="One that fails is tried again for about three days."
      action={
        <>
          {replayAll}
          <Tabs label="Deliveries" tabs={tabs} />
        </>
      }
    >
      {log.rows.length === 0 ? (
        <p className="rounded-lg border border-dashed p-3.5 text-muted">
          {undelivered ? "Everything was delivered." : "None yet. The next change to an account shows here."}
        </p>
      ) : (
        <Boxed>
          <Table
            rows={log.rows}
            keyOf={({ id }) => id}
            columns={[
              {
                heading: "Account",
                cell: ({ account, sequence, queuedAt }) => (
                  <>
                    <span className="font-medium">{account}</span>
                    <span className="block text-muted text-xs sm:hidden">
                      #{sequence} · <Time at={queuedAt} wording={wording} />
                    </span>
                  </>
                ),
              },
              {
                heading: "Event",
                minor: true,
                cell: ({ type, sequence, endpointId }) => (
                  <>
                    {type} <span className="text-muted">#{sequence}</span>
                    {endpoints.length > 1 && (
                      <span className="wrap-anywhere block text-muted text-xs">
                        {endpoints.find(({ id }) => id === endpointId)?.address}
                      </span>
                    )}
                  </>
                ),
              },
              { heading: "State", cell: ({ state }) => <DeliveryBadge state={state} /> },
              {
                heading: "Last try",
                minor: true,
                className: "text-muted",
                cell: ({ outcome, tries }) =>
                  outcome && `${outcome}${tries > 1 ? `, after ${count(tries, "try", "tries")}` : ""}`,
              },
              {
                heading: "When",
                minor: true,
                className: "text-muted",
                cell: ({ queuedAt }) => <Time at={queuedAt} wording={wording} />,
              },
              {
                heading: "Actions",
                unlabelled: true,
                cell: ({ id }) => (
                  <ActionButton action={actions.replay} input={{ deliveryId: id }} small>
                    Replay
                  </ActionButton>
                ),
              },
            ]}
          />
        </Boxed>
      )}
      <Pager previous={page > 1 && href(page - 1)} next={log.more && href(page + 1)} />
    </Block>
  );
}
