import { PHRASE_SAMPLE_RATE, SOUND } from '../../../../schema/voice';
import { json, within } from '../../../lib/api';
import { failedWith } from '../../../lib/api-error';
import { toWav } from '../sound/wav';
import { apiAt } from './seat';
import type { Piece, StoredTake, UnsentStore } from './unsent-store';

/** Pieces of about a second each. A backlog goes in requests small enough for a poor connection. */
const PIECES_AT_ONCE = 30;

export interface Transcribed {
  takeId: string;
  start: number;
  text: string;
}

function upload(body: Blob | Uint8Array<ArrayBuffer>, type: string) {
  return { init: { body, signal: within(2) }, headers: { 'content-type': type } };
}

/** A piece that the server will never take must not hold up those behind it. */
function passOverRefusal(error: unknown): undefined {
  if (!failedWith(error, 'invalid_input') && !failedWith(error, 'too_large')) throw error;
}

export async function openTake({ id, question, startedAt, cue, language }: StoredTake, seat: string): Promise<void> {
  const authorId = seat.replace(/.*:/, '');
  await json(
    apiAt(seat).takes[':id'].$put({
      param: { id },
      json: { questionId: question.id, startedAt, authorId, cue, language },
    }),
  );
}

export async function sendSound(unsentStore: UnsentStore, id: string, seat: string): Promise<void> {
  for (let more = true; more; ) {
    const pieces = (await unsentStore.pieces(id, 'sound', PIECES_AT_ONCE))
      .sort((a, b) => a.at - b.at)
      .slice(0, PIECES_AT_ONCE);
    const gap = pieces.findIndex((piece, index) => index > 0 && piece.at !== pieces[index - 1]?.until);
    const run = gap < 0 ? pieces : pieces.slice(0, gap);
    if (!run[0]) return;
    const param = { id, offset: String(run[0].at) };
    const body = new Blob(run.map((piece) => piece.bytes));
    await json(apiAt(seat).takes[':id'].sound[':offset'].$put({ param }, upload(body, SOUND.type))).catch(
      passOverRefusal,
    );
    await Promise.all(run.map((piece) => unsentStore.removePieces(id, 'sound', piece.at)));
    more = gap >= 0 || pieces.length === PIECES_AT_ONCE;
  }
}

/** Null if the server has the phrase but could not write it down yet. */
export async function sendPhrase({ takeId: id, at, until, bytes }: Piece, seat: string): Promise<string | null> {
  const request = { param: { id, start: String(at) }, query: { end: String(until) } };
  const call = apiAt(seat).takes[':id'].phrases[':start'].$put(request, upload(bytes, 'audio/wav'));
  const reply = await json(call).catch(passOverRefusal);
  return reply ? reply.text : '';
}

/** Makes a phrase of what she was in the middle of saying when the page died. */
export async function rescuePhrase(unsentStore: UnsentStore, takeId: string): Promise<void> {
  const pieces = await unsentStore.pieces(takeId, 'speaking');
  const at = pieces.at(-1)?.at;
  if (at === undefined) return;
  const last = new Blob(pieces.filter((piece) => piece.at === at).map((piece) => piece.bytes));
  const samples = new Int16Array(await last.arrayBuffer());
  const until = at + Math.round((samples.length / PHRASE_SAMPLE_RATE) * 1000);
  await unsentStore.putPiece({ takeId, kind: 'phrase', at, until, bytes: toWav(samples) });
  await unsentStore.removePieces(takeId, 'speaking');
}

export async function handOver({ id, shown, done, cut }: StoredTake, seat: string): Promise<void> {
  await json(apiAt(seat).takes[':id']['hand-over'].$post({ param: { id }, json: { shown, done, cut } }));
}

export async function discardTake({ id }: StoredTake, seat: string): Promise<void> {
  await json(apiAt(seat).takes[':id'].$delete({ param: { id } })).catch((error: unknown) => {
    if (!failedWith(error, 'not_found')) throw error;
  });
}
