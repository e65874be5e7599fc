import { LINES, type Line, spokenText } from '../../schema/talk';
import { hasVoice, speak } from '../platform/ai/speak';
import { logFailure } from '../platform/log';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { hashToken } from '../platform/tokens';
import { findBankQuestion } from '../questions/bank/bank';
import { questionFrom, selectQuestion } from '../questions/questions';

/** One of her questions or of the interviewer's lines, aloud. It takes an id and never text, so it reads out nothing else. */
export async function spoken(services: Services, authorId: string, id: string): Promise<Response> {
  const { db, files, config } = services;
  const line = Object.hasOwn(LINES, id) ? LINES[id as Line] : undefined;
  const question = line ? undefined : questionFrom(await selectQuestion(db, authorId, id), id);
  const text = line ?? (question && spokenText(question));
  if (!text) throw notFound('Question');
  if (!hasVoice(config)) return new Response(null, { status: 204 });

  // Only what is said to everyone is kept. A follow-up quotes her, and must not outlast her answer.
  const key = (line || text === findBankQuestion(id)?.question) && `voice/${hashToken(text)}.mp3`;
  const kept = key && (await files.get(key));
  const sound = kept
    ? await kept.arrayBuffer()
    : await speak(services, authorId, text).catch((error: unknown) => logFailure('speech_failed', error, { authorId }));
  if (!sound) return new Response(null, { status: 204 });
  if (key && !kept) await files.put(key, sound);
  return new Response(sound, { headers: { 'content-type': 'audio/mpeg' } });
}
