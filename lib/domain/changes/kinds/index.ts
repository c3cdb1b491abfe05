import { addOn } from "./add-on";
import { block } from "./block";
import { cancel } from "./cancel";
import { contract } from "./contract";
import { courtesy } from "./courtesy";
import { credit } from "./credit";
import { endContract } from "./end-contract";
import { extend } from "./extend";
import { goodwill } from "./goodwill";
import { grant } from "./grant";
import { merge } from "./merge";
import { parent } from "./parent";
import { plan } from "./plan";
import { renewal } from "./renewal";
import { resize } from "./resize";
import { revoke } from "./revoke";
import { role } from "./role";
import { shorten } from "./shorten";
import { unblock } from "./unblock";
import { undo } from "./undo";
import { withdraw } from "./withdraw";

/** Every kind of change, in the order of their forms. A key is stored with each request and audit entry, so it never changes. */
export const KINDS = {
  grant,
  extend,
  shorten,
  revoke,
  courtesy,
  plan,
  "add-on": addOn,
  resize,
  contract,
  renewal,
  "end-contract": endContract,
  cancel,
  withdraw,
  role,
  credit,
  goodwill,
  block,
  unblock,
  parent,
  merge,
  undo,
};
