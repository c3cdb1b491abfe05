import type { Overview } from "@/lib/domain/entitlements/overview";
import type { Wording } from "@/lib/domain/entitlements/wording";
import type { Input } from "@/lib/domain/input/form-input";

/** Choosing it adds `sets` to the request, and may call for more inputs. */
export interface Option<Request> {
  label: string;
  sets: Request;
  inputs?: Input[];
}

export interface Select<Request> {
  label: string;
  options: Option<Request>[];
}

/** A form on the account's page. One with an empty select is not offered. */
export interface Form<Request> {
  label: string;
  selects?: Select<Request>[];
  inputs?: Input[];
}

/** What forms are made from. The server judges each request again, whatever was offered. */
export interface FormFacts {
  overview: Overview;
  wording: Wording;
  members: { id: string; name: string; active: boolean }[];
  writesToStripe: boolean;
  parent?: object;
  /** What can be extended or revoked. */
  targets: { label: string; target?: "grant" | "trial" | "courtesy"; grantId?: string; plan?: string }[];
}
