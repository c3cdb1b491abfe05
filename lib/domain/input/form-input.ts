/** A box that is typed into, and the request's field that it fills. */
export interface Input {
  field: string;
  label: string;
  type: "number" | "date" | "text" | "terms";
  initial?: number;
  /** It is switched off while this other field is filled in. */
  unless?: string;
}
