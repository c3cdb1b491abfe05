import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";

type Attributes = Record<string, string | number | undefined>;

/** A span's name and attributes are the product's own words, ids and numbers, as in the log. */
export interface TraceSpan {
  child(name: string): TraceSpan;
  /** Renames it if `name` is given. */
  end(ending: { name?: string; attributes?: Attributes; failed?: boolean }): void;
}

interface Trace {
  id: string;
  /** Undefined while traces are not exported. */
  span?: TraceSpan;
}

/** Next loads several copies of a module, so these live on the global object. */
const shared = globalThis as {
  entitlementTrace?: AsyncLocalStorage<Trace>;
  entitlementTracer?: (traceId: string, name: string) => TraceSpan;
};
shared.entitlementTrace ??= new AsyncLocalStorage();
const current = shared.entitlementTrace;

export const newTraceId = (): string => randomUUID().replaceAll("-", "");

/** That of the request or job that is being served. */
export const currentTraceId = (): string | undefined => current.getStore()?.id;

export function traceWith(tracer: typeof shared.entitlementTracer): void {
  shared.entitlementTracer = tracer;
}

/** The log, the audit records and the spans of all that `work` sets going share one id. With no name it has no spans. */
export function inNewTrace<T>(name: string | undefined, work: (trace: Trace) => T): T {
  const id = newTraceId();
  const trace = { id, span: name === undefined ? undefined : shared.entitlementTracer?.(id, name) };
  return current.run(trace, work, trace);
}

/** A span within the present one, if there is one. */
export const startSpan = (name: string): TraceSpan | undefined => current.getStore()?.span?.child(name);
