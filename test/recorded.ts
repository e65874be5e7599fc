import { randomUUID } from 'node:crypto';
import { MAX_SOUND_PIECE_BYTES, SOUND } from '../schema/voice.ts';

const FRAME = Buffer.concat([Buffer.from('fff364c0', 'hex')], SOUND.frameBytes);

export const quiet = (seconds) =>
  Buffer.alloc(Math.round((seconds * SOUND.bytesPerSecond) / FRAME.length) * FRAME.length, FRAME);

/** Tells a story with its sound, as the recorder does. `call(method, path, body)` gives a reply's JSON. */
export async function tellAloud(call, authorId, { questionId, text, sound }) {
  const take = `/takes/${randomUUID()}`;
  const { answerId } = await call('PUT', take, { questionId, startedAt: Date.now(), authorId });
  for (let at = 0; at < sound.length; at += MAX_SOUND_PIECE_BYTES)
    await call('PUT', `${take}/sound/${at}`, sound.subarray(at, at + MAX_SOUND_PIECE_BYTES));
  await call('POST', '/responses', { questionId, originalTranscript: text });
  await call('POST', `${take}/hand-over`, { shown: text });
  return answerId;
}
