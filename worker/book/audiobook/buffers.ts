// A ZIP's checksums take its sound through JavaScript. A new buffer for each read would leave over 100 MB of garbage.
import type { Part } from '../../recordings/pieces';

const BUFFER_BYTES = 2 ** 17;

export class Buffers {
  readonly #lent = new WeakSet<Uint8Array>();
  readonly #spare: ArrayBufferLike[] = [];

  async *read(parts: AsyncIterable<Part>): AsyncGenerator<Uint8Array> {
    for await (const part of parts) yield* part instanceof ReadableStream ? this.#readStream(part) : [part];
  }

  async *#readStream(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
    const reader = stream.getReader({ mode: 'byob' });
    try {
      for (;;) {
        const room = new Uint8Array(this.#spare.pop() ?? new ArrayBuffer(BUFFER_BYTES));
        const { value, done } = await reader.readAtLeast(BUFFER_BYTES, room);
        if (value?.length) {
          this.#lent.add(value);
          yield value;
        } else if (value) this.#spare.push(value.buffer);
        if (done) return;
      }
    } finally {
      await reader.cancel();
    }
  }

  /** Only once it has been sent: it will be written over. A chunk that was not read here is left alone. */
  giveBack(chunk: Uint8Array): void {
    if (this.#lent.delete(chunk)) this.#spare.push(chunk.buffer);
  }
}
