import { z } from "zod";
import type { ContextOf } from "./changes/kind";
import { KINDS } from "./changes/kinds";
import type { Kind } from "./changes/request";

/** What any question can tell the policies. The first four are false unless given. */
const COMMON_ATTRIBUTES = {
  approved: z.boolean(),
  hasContact: z.boolean(),
  contactVerified: z.boolean(),
  contactIsOwner: z.boolean(),
  requester: z.string(),
  confirmer: z.string(),
  inWorkerAccounts: z.boolean(),
  inWorkerFeatures: z.boolean(),
  inWorkerSkills: z.boolean(),
  gatedForWorker: z.boolean(),
  workerDays: z.int(),
  workerQuantity: z.int(),
  workerChanges: z.int(),
  placeInRun: z.int(),
  totalAccounts: z.int(),
  totalDays: z.int(),
  totalQuantity: z.int(),
  totalCredit: z.int(),
};

/** The intersection of every kind's attributes. */
type KindAttributes = {
  [K in Kind]: (attributes: NonNullable<(typeof KINDS)[K]["attributes"]>) => void;
}[Kind] extends (attributes: infer All) => void
  ? All
  : never;

/** With those of the kinds of change, they are `Facts` in policies/schema.cedarschema. */
export const ATTRIBUTES: typeof COMMON_ATTRIBUTES & KindAttributes = Object.assign(
  {},
  COMMON_ATTRIBUTES,
  ...Object.values(KINDS).map(({ attributes }) => attributes),
);

export type PolicyContext = ContextOf<typeof ATTRIBUTES>;
