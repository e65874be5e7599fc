import type { PhotoSource } from '../../schema/book';
export async function joined(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for await (const chunk of chunks) parts.push(chunk);
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

/** Left to the collector, spent photos would pile up to tens of megabytes. */
export function free({ buffer, byteLength }: Uint8Array): void {
  if (buffer instanceof ArrayBuffer && buffer.byteLength === byteLength) buffer.transfer(0);
}

/** Frees each chunk once it has been read. */
export function streamed(chunks: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const { readable, writable } = new IdentityTransformStream();
  const writer = writable.getWriter();
  async function send(): Promise<void> {
    for await (const chunk of chunks) {
      await writer.write(chunk);
      free(chunk);
    }
    await writer.close();
  }
  // A failure is the reader's to report, and a reader who has gone needs no report.
  send()
    .catch((error) => writer.abort(error))
    .catch(() => {});
  return readable;
}

/** For the printer, who must never get a page with a photo missing. */
export function insisting(photos: PhotoSource): (id: string) => Promise<Uint8Array> {
  return async (id) =>
    (await photos(id, 'full')) ?? Promise.reject(new Error(`Photo ${id} is in the book but is no longer stored.`));
}
