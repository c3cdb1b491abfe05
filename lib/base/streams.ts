import { ReadableStream as NodeStream } from "node:stream/web";

/**
 * For a stage of a stream, which as a generator costs a fraction of a `TransformStream`. A next stage of this kind
 * reads the generator itself. The DOM's types lack `from`.
 */
export const streamOf = <Part>(parts: AsyncIterable<Part>): ReadableStream<Part> =>
  Object.assign(NodeStream.from(parts), {
    [Symbol.asyncIterator]: () => parts[Symbol.asyncIterator](),
  }) as ReadableStream<Part>;
