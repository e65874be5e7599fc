// A life can be ten million characters, and a Worker has no room for a second copy of it.
import type { TypedResponse } from 'hono';

/** As `JSON.stringify`, in pieces: what lies deeper than `levels` comes whole. */
export function* jsonPieces(value: unknown, levels: number): Generator<string> {
  if (levels === 0 || typeof value !== 'object' || value === null || value instanceof Date) {
    yield JSON.stringify(value);
    return;
  }
  const isList = Array.isArray(value);
  yield isList ? '[' : '{';
  for (const [at, [name, inner]] of Object.entries(value)
    .filter(([, one]) => one !== undefined)
    .entries()) {
    yield `${at > 0 ? ',' : ''}${isList ? '' : `${JSON.stringify(name)}:`}`;
    yield* jsonPieces(inner, levels - 1);
  }
  yield isList ? ']' : '}';
}

const CHUNK_CHARACTERS = 32_000;

export async function* bytesOf(pieces: Iterable<string> | AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  let held = '';
  for await (const piece of pieces) {
    held += piece;
    if (held.length < CHUNK_CHARACTERS) continue;
    yield new TextEncoder().encode(held);
    held = '';
  }
  yield new TextEncoder().encode(held);
}

/** As `c.json`, for a book: it goes out a story at a time. */
export function jsonOfBook<Value>(value: Value): Response & TypedResponse<Value, 200, 'json'> {
  const chunks = bytesOf(jsonPieces(value, 4));
  const body = new ReadableStream({
    async pull(stream) {
      const { done, value: chunk } = await chunks.next();
      if (done) stream.close();
      else stream.enqueue(chunk);
    },
  });
  return new Response(body, { headers: { 'content-type': 'application/json' } }) as ReturnType<
    typeof jsonOfBook<Value>
  >;
}
