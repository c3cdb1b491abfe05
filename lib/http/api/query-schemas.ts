import { z } from "zod";
import { STATES } from "@/lib/domain/entitlements/standing";

const MOST_LISTED = 1000;

export const queryInput = z.strictObject({
  where: z.string().optional().describe("A filter, such as plan:pro and not has:sso. Left out, it is every account."),
  at: z.string().optional().describe("A past instant, or a day, which means its last moment."),
  sort: z.string().optional().describe("A field, after a minus sign for the highest first."),
  group: z.string().optional().describe("A field to count by."),
  total: z.string().optional().describe("A field to add up, such as value.seats."),
  limit: z.int().min(0).max(MOST_LISTED).default(100),
  offset: z.int().min(0).default(0),
});

const sum = {
  accounts: z.int(),
  total: z.object({ sum: z.number(), unlimited: z.int(), unknown: z.int() }).optional(),
};

export const queryOutput = z.object({
  where: z.string().describe("The filter as it was understood."),
  count: z.int(),
  unknown: z.int().describe("The accounts that are neither in nor out, since their use is unknown."),
  total: sum.total,
  groups: z.array(z.object({ key: z.string().nullable(), label: z.string(), where: z.string(), ...sum })).optional(),
  unmatched: z.array(z.object({ entry: z.string(), matches: z.enum(["nothing", "several"]) })),
  accounts: z.array(
    z.object({ externalId: z.string(), name: z.string(), plan: z.string().nullable(), state: z.enum(STATES) }),
  ),
  nextOffset: z.int().nullable(),
});
