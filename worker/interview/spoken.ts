import type { Author } from '../../schema/accounts';
import { bankLanguageOf } from '../../schema/bank-languages';
import { primaryLanguage } from '../../schema/languages';
import { type Line, spokenText } from '../../schema/talk';
import { talkWordsFor } from '../../schema/talk-words/words';
import { canSpeak, hasVoice, speak } from '../platform/ai/speak';
import { logFailure } from '../platform/log';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { hashToken } from '../platform/tokens';
import { findBankQuestion } from '../questions/bank/bank';
import { questionFrom, selectQuestion } from '../questions/questions';
import { worded } from '../questions/wording';

/** One of her questions or of the interviewer's lines, aloud. It takes an id and never text, so it reads out nothing else. */
export async function spoken(services: Services, author: Author, id: string): Promise<Response> {
  const { id: authorId, language } = author;
  const { db, files, config } = services;
  const { lines, language: ofLines } = talkWordsFor(language);
  const line = Object.hasOwn(lines, id) ? lines[id as Line] : undefined;
  const question = line ? undefined : questionFrom(await selectQuestion(db, authorId, id), id);
  const text = line ?? (question && spokenText(worded(question, language)));
  if (!text) throw notFound('Question');
  const voice = line ? primaryLanguage(ofLines) : (bankLanguageOf(language) ?? 'en');
  if (!hasVoice(config) || !canSpeak(voice)) return new Response(null, { status: 204 });

  // Only what is said to everyone is kept. A follow-up quotes her, and must not outlast her answer.
  const fromBank = findBankQuestion(id);
  const isForAll = line || (fromBank && text === worded(fromBank, language).question);
  const key = isForAll && `voice/${voice === 'en' ? '' : `${voice}/`}${hashToken(text)}.mp3`;
  const kept = key && (await files.get(key));
  const sound = kept
    ? await kept.arrayBuffer()
    : await speak(services, authorId, text, voice).catch((error: unknown) =>
        logFailure('speech_failed', error, { authorId }),
      );
  if (!sound) return new Response(null, { status: 204 });
  if (key && !kept) await files.put(key, sound);
  return new Response(sound, { headers: { 'content-type': 'audio/mpeg' } });
}
