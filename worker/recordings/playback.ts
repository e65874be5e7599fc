import { SOUND } from '../../schema/voice';
import type { Viewer } from '../accounts/actor';
import { requireAnswer } from '../answers/answers';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import { readSound, type Span, streamOf } from './pieces';
import { type Take, takesOf } from './takes';

/** Part of the takes laid end to end; by default, all. */
export async function* readRecording(
  files: R2Bucket,
  takes: Take[],
  wanted: Span = { start: 0, end: Infinity },
): AsyncGenerator<Uint8Array> {
  let before = 0;
  for (const take of takes) {
    const span = { start: Math.max(0, wanted.start - before), end: Math.min(take.bytes, wanted.end - before) };
    if (span.start < span.end) yield* readSound(files, take, span);
    before += take.bytes;
  }
}

/** Null for a header that is malformed or asks for several ranges: RFC 9110 lets those be answered with the whole. */
function parseRange(header: string | null, size: number): Span | null {
  const [, first, last] = header?.match(/^bytes=(\d*)-(\d*)$/i) ?? [];
  if (!first) return last ? { start: Math.max(0, size - Number(last)), end: size } : null;
  if (last && Number(last) < Number(first)) return null;
  return { start: Number(first), end: last ? Math.min(Number(last) + 1, size) : size };
}

/** An answer's takes as one MP3. */
export async function serveRecording(
  { db, files }: Services,
  viewer: Viewer,
  answerId: string,
  request: Request,
): Promise<Response> {
  const [takes] = await Promise.all([
    takesOf(db, viewer.authorId, answerId),
    requireAnswer(db, viewer, answerId, 'Recording'),
  ]);
  const size = takes.reduce((total, take) => total + take.bytes, 0);
  if (size === 0) throw notFound('Recording');
  const etag = `"${await fingerprintOf(takes.map((take) => [take.id, take.bytes, take.arrivals]))}"`;
  const headers = new Headers({ etag, 'accept-ranges': 'bytes' });
  if (request.headers.get('if-none-match')?.includes(etag)) return new Response(null, { status: 304, headers });

  const unchanged = (request.headers.get('if-range') ?? etag) === etag;
  const range = unchanged ? parseRange(request.headers.get('range'), size) : null;
  const span = range ?? { start: 0, end: size };
  if (span.start >= size) {
    const { body, status } = new Refusal('out_of_range', `This recording is only ${size} bytes long.`);
    headers.set('content-range', `bytes */${size}`);
    return Response.json(body, { status, headers });
  }
  const length = span.end - span.start;
  headers.set('content-type', SOUND.type);
  headers.set('content-length', String(length));
  if (range) headers.set('content-range', `bytes ${span.start}-${span.end - 1}/${size}`);
  const body = request.method === 'HEAD' ? null : streamOf(readRecording(files, takes, span), length);
  return new Response(body, { status: range ? 206 : 200, headers });
}
