"use client";

import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Boxed } from "@/components/ui/block";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { ShownOnce } from "@/components/ui/shown-once";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { Action } from "@/components/ui/use-action";
import { useSecret } from "@/components/ui/use-secret";
import type { ValueOf } from "@/lib/base/result";
import type { viewWebhooks } from "@/lib/records/webhooks/endpoints";

type OnEndpoint<Output = unknown> = Action<{ endpointId: string }, Output>;

export interface EndpointActions {
  remove: OnEndpoint;
  rotate: OnEndpoint<string>;
  switchOn: OnEndpoint;
}

type Props = Pick<ValueOf<typeof viewWebhooks>, "endpoints" | "wording">;

export function EndpointTable({ endpoints, wording, actions }: Props & { actions: EndpointActions }): ReactNode {
  const [rotate, made] = useSecret(actions.rotate);
  return (
    <>
      {made && (
        <ShownOnce
          secret={made.secret}
          kind="Signing secret"
          owner={endpoints.find(({ id }) => id === made.input.endpointId)?.address ?? ""}
        >
          Copy the new secret now. It is not shown again. For a day, events are signed with the old one too.
        </ShownOnce>
      )}
      <Boxed>
        <Table
          rows={endpoints}
          keyOf={({ id }) => id}
          columns={[
            { heading: "Endpoint", className: "wrap-anywhere font-medium", cell: ({ address }) => address },
            { heading: "State", cell: (endpoint) => <State {...endpoint} wording={wording} /> },
            {
              heading: "Added",
              minor: true,
              className: "text-muted",
              cell: ({ createdAt }) => <Time at={createdAt} wording={wording} />,
            },
            {
              heading: "Actions",
              unlabelled: true,
              cell: ({ id: endpointId, goneAt }) => (
                <span className="flex flex-wrap justify-end gap-1.5">
                  {goneAt && (
                    <ActionButton action={actions.switchOn} input={{ endpointId }} small>
                      Switch on
                    </ActionButton>
                  )}
                  <ConfirmButton
                    label="New secret"
                    question="The old one works for a day."
                    action={rotate}
                    input={{ endpointId }}
                  />
                  <ConfirmButton
                    label="Remove"
                    question="Its deliveries go too."
                    action={actions.remove}
                    input={{ endpointId }}
                  />
                </span>
              ),
            },
          ]}
        />
      </Boxed>
    </>
  );
}

function State({
  goneAt,
  failingSince,
  pausedUntil,
  wording,
}: Props["endpoints"][number] & Pick<Props, "wording">): ReactNode {
  if (goneAt) return <Badge tone="bad">Off: it answered 410</Badge>;
  if (pausedUntil && pausedUntil > wording.now) return <Badge tone="warn">Paused at its own request</Badge>;
  if (!failingSince) return <Badge tone="good">On</Badge>;
  return (
    <Badge tone="warn">
      Failing since <Time at={failingSince} wording={wording} />
    </Badge>
  );
}
