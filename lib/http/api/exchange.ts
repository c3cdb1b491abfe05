// The API's handlers take and give these plain values, and not the web's Request and Response, which cost more than a check does.

export interface Asked {
  method: string;
  url: string;
  headers: Pick<Headers, "get"> & Iterable<[string, string]>;
  body: ReadableStream<Uint8Array> | AsyncIterable<Uint8Array> | Uint8Array[] | null;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string | null;
}

export function json(value: unknown, status = 200, headers: Answer["headers"] = {}): Answer {
  return { status, headers: { "Content-Type": "application/json", ...headers }, body: JSON.stringify(value) };
}

export const toResponse = ({ body, ...head }: Answer): Response => new Response(body, head);
