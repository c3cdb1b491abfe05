import { z } from "zod";
import { BOUNDS } from "@/lib/base/bounds";
import type { Result } from "@/lib/base/result";
import { ok, refuse } from "@/lib/base/result";
import { parseJson } from "@/lib/base/text/json";
import { percentDecoded } from "@/lib/base/text/percent-decoded";
import { count } from "@/lib/base/text/phrases";
import type { Actor } from "@/lib/kernel/operation/actor";
import type { EventFault, UsageEvent } from "@/lib/records/usage/count-events";
import { countEvents } from "@/lib/records/usage/count-events";
import type { Asked } from "./exchange";
import { id, instant, text, usedAmount } from "./schemas";

const MOST_IN_MESSAGE = 3;
const SOURCE_CHARACTERS = 2000;

const event = z.object({
  specversion: z.literal("1.0", "must be 1.0"),
  id,
  source: text(SOURCE_CHARACTERS),
  type: id.describe("The meter's key."),
  subject: id.describe("The account's external id."),
  time: instant.nullish().describe("It defaults to now."),
  data: z.looseObject({ value: usedAmount.optional().describe("It defaults to 1.") }, "must be an object").nullish(),
  data_base64: z.never("is not read; send the amount as data.value").optional(),
});

/** For the OpenAPI document. Each event is checked by itself, so that a bad one holds no other back. */
export const eventsInput = z.union([event, z.array(event).max(BOUNDS.eventsInBatch)]);

export const eventsOutput = z.object({
  accepted: z.int(),
  duplicates: z.int().describe("These were stored before, and did not count again."),
});

/** In CloudEvents' binary mode, the attributes are headers and the body, if there is one, is the data. */
export function eventsIn(headers: Asked["headers"], bytes: Result<Buffer>): Result<unknown> {
  const isStructured = /^application\/cloudevents/i.test(headers.get("content-type") ?? "");
  if (isStructured || headers.get("ce-specversion") === null) return parseJson(bytes);
  const data = bytes.ok && bytes.value.length === 0 ? ok(undefined) : parseJson(bytes);
  if (!data.ok) return data;
  const attributes = [...headers].flatMap(([name, value]) =>
    name.startsWith("ce-") ? [[name.slice(3), percentDecoded(value)]] : [],
  );
  return ok({ ...Object.fromEntries(attributes), data: data.value });
}

const isMissing: z.core.$ZodErrorMap = ({ input }) => (input === undefined ? "is missing" : undefined);

/** A success says that every event is stored. A refusal names those that are not, and the others are stored all the same. */
export async function postEvents(
  actor: Actor,
  { body }: { body: unknown },
): Promise<Result<z.infer<typeof eventsOutput>>> {
  const given = Array.isArray(body) ? body : [body];
  if (given.length > BOUNDS.eventsInBatch)
    return refuse(
      "events.too-large",
      `A batch has at most ${count(BOUNDS.eventsInBatch, "event")}. None of these was stored.`,
    );

  const malformed: EventFault[] = [];
  const events = given.map((one, index): UsageEvent | undefined => {
    const { data, error } = event.safeParse(one, { error: isMissing });
    for (const { path, message } of error?.issues ?? [])
      malformed.push({ index, field: path.join("/"), code: "event.invalid", detail: message });
    return data && { ...data, value: data.data?.value ?? 1, time: data.time ? new Date(data.time) : undefined };
  });
  const counted = await countEvents(actor, events);
  if (!counted.ok) return counted;
  const { faults, ...kept } = counted.value;
  if (malformed.length + faults.length === 0) return ok(kept);

  const errors = [...malformed, ...faults]
    .sort((a, b) => a.index - b.index)
    .map(({ field, ...fault }) => ({
      ...fault,
      pointer: ["#", Array.isArray(body) ? fault.index : [], field || []].flat().join("/"),
    }));
  const refused = new Set(errors.map(({ index }) => index)).size;
  const first = errors.slice(0, MOST_IN_MESSAGE).map(({ pointer, detail }) => `${pointer}: ${detail}.`);
  const stored = refused === given.length ? "" : " The others are stored.";
  const message = `${count(refused, "event")} of ${given.length} ${refused === 1 ? "was" : "were"} refused.${stored} ${first.join(" ")}`;
  return { ...refuse("events.refused", message), ...{ errors, ...kept } };
}
