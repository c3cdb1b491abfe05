import { ReadableStream as NodeStream } from "node:stream/web";

/** For a stage of a stream, which as a generator costs a fraction of a `TransformStream`. The DOM's types lack `from`. */
export const streamOf = <Part>(parts: AsyncIterable<Part>): ReadableStream<Part> =>
  NodeStream.from(parts) as ReadableStream<Part>;
