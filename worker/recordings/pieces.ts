import { SOUND } from '../../schema/voice';
import { soundFolder, type TakeName } from './folders';
import { silence } from './mp3';

/** Bytes of a take, up to but not including `end`. A stored piece is named for its span. */
export interface Span {
  start: number;
  end: number;
}

/** A stored file's stream is passed on whole, so that its bytes need not go through JavaScript and be left as garbage. */
export type Part = Uint8Array | ReadableStream<Uint8Array>;

const SILENCE_AT_ONCE = 10 * SOUND.bytesPerSecond;

export function pieceKey(take: TakeName, { start, end }: Span): string {
  return `${soundFolder(take)}${start}-${end}`;
}

/** In order, and the longest first of those that start together. */
async function listPieces(files: R2Bucket, take: TakeName): Promise<Span[]> {
  const prefix = soundFolder(take);
  const pieces: Span[] = [];
  let cursor: string | undefined;
  do {
    const page = await files.list({ prefix, cursor });
    for (const { key, size } of page.objects) {
      const start = Number.parseInt(key.slice(prefix.length), 10);
      pieces.push({ start, end: start + size });
    }
    cursor = page.truncated ? page.cursor : undefined;
  } while (cursor);
  return pieces.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Part of a take, a little at a time. Gaps are read as silence but never stored, so a late piece still finds its place. */
export async function* readSound(files: R2Bucket, take: TakeName, { start, end }: Span): AsyncGenerator<Uint8Array> {
  let pieces = await listPieces(files, take);
  let missed: string | undefined;
  for (let at = start; at < end; ) {
    const piece = pieces.find((one) => one.end > at);
    if (!piece || piece.start > at) {
      const until = Math.min(piece?.start ?? end, end, at + SILENCE_AT_ONCE);
      yield silence(at, until);
      at = until;
      continue;
    }
    const key = pieceKey(take, piece);
    const length = Math.min(piece.end, end) - at;
    const file = await files.get(key, { range: { offset: at - piece.start, length } });
    if (file) {
      yield* file.body;
      at += length;
    } else {
      // It has just been joined into a longer piece, or the take has been thrown away.
      pieces = await listPieces(files, take);
      if (pieces.length === 0 || missed === key) throw new Error('A piece of sound went while it was being read');
      missed = key;
    }
  }
}

/** As `readSound`, but a take that has been joined costs one call to R2: its key follows from its length. */
export async function* readTake(files: R2Bucket, take: TakeName & { bytes: number }, span: Span): AsyncGenerator<Part> {
  const range = { offset: span.start, length: span.end - span.start };
  const whole = await files.get(pieceKey(take, { start: 0, end: take.bytes }), { range });
  yield* whole ? [whole.body] : readSound(files, take, span);
}

/**
 * R2 takes a stream, and a reply gets a Content-Length, only if the length is known beforehand. A part is asked for only
 * when the one before it has been read.
 */
export function streamOf(parts: AsyncIterable<Part>, length: number): ReadableStream<Uint8Array> {
  const { readable, writable } = new FixedLengthStream(length);
  // Whoever reads it is given the error.
  pour(parts, writable).catch((error: unknown) => writable.abort(error).catch(() => {}));
  return readable;
}

async function pour(parts: AsyncIterable<Part>, into: WritableStream<Uint8Array>): Promise<void> {
  for await (const part of parts) {
    if (part instanceof ReadableStream) await part.pipeTo(into, { preventClose: true });
    else {
      const writer = into.getWriter();
      await writer.write(part).finally(() => writer.releaseLock());
    }
  }
  await into.close();
}

/** Makes one file of each unbroken run of pieces. They go only once it is stored, so it is safe to stop or repeat. */
export async function joinPieces(files: R2Bucket, take: TakeName): Promise<void> {
  const runs: (Span & { keys: string[] })[] = [];
  for (const piece of await listPieces(files, take)) {
    const run = runs.at(-1);
    if (run && piece.start <= run.end) {
      run.end = Math.max(run.end, piece.end);
      run.keys.push(pieceKey(take, piece));
    } else runs.push({ ...piece, keys: [pieceKey(take, piece)] });
  }
  for (const run of runs) {
    const key = pieceKey(take, run);
    if (!run.keys.includes(key)) await files.put(key, streamOf(readSound(files, take, run), run.end - run.start));
    const spent = run.keys.filter((one) => one !== key);
    // R2 deletes at most 1,000 keys at once.
    while (spent.length > 0) await files.delete(spent.splice(0, 1000));
  }
}
