import { SOUND } from '../../schema/voice';
import type { Viewer } from '../accounts/actor';
import { requireAnswer } from '../answers/answers';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import type { TakeName } from './folders';
import { type Part, readTake, type Span, streamOf } from './pieces';
import { takesOf } from './takes';

/** Part of the takes laid end to end; by default, all. */
export async function* recordingParts(
  files: R2Bucket,
  takes: (TakeName & { bytes: number })[],
  wanted: Span = { start: 0, end: Infinity },
): AsyncGenerator<Part> {
  let before = 0;
  for (const take of takes) {
    const span = { start: Math.max(0, wanted.start - before), end: Math.min(take.bytes, wanted.end - before) };
    if (span.start < span.end) yield* readTake(files, take, span);
    before += take.bytes;
  }
}

export async function* readRecording(
  files: R2Bucket,
  takes: (TakeName & { bytes: number })[],
): AsyncGenerator<Uint8Array> {
  for await (const part of recordingParts(files, takes)) yield* part instanceof ReadableStream ? part : [part];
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
  const version = await fingerprintOf(takes.map((take) => [take.id, take.bytes, take.arrivals]));
  return serveSound(request, { size, version }, (span) => recordingParts(files, takes, span));
}

/** An MP3, or the range of it that is asked for. */
export function serveSound(
  request: Request,
  { size, version }: { size: number; version: string },
  read: (span: Span) => AsyncGenerator<Part>,
): Response {
  if (size === 0) throw notFound('Recording');
  const etag = `"${version}"`;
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
  const body = request.method === 'HEAD' ? null : streamOf(read(span), length);
  return new Response(body, { status: range ? 206 : 200, headers });
}
