import { and, asc, eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { collapseWhitespace } from '../../schema/answers';
import { MAX_ANSWER_CHARACTERS } from '../../schema/limits';
import { phrases, takes } from '../../schema/tables/voice';
import { joinPhrases, withBetterWords } from '../../schema/voice';
import { writeAnswer } from '../answers/save';
import type { Write } from '../answers/write-rules';
import type { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import { isTake, type Take, takesOf } from './takes';

export type PhraseRow = typeof phrases.$inferSelect;

export function phrasesOf(db: Database, take: Take): Promise<PhraseRow[]> {
  return db
    .select()
    .from(phrases)
    .where(and(eq(phrases.authorId, take.authorId), eq(phrases.takeId, take.id)))
    .orderBy(asc(phrases.start));
}

export function transcriptOf(heard: { text: string | null }[]): string {
  return joinPhrases(heard.map((phrase) => phrase.text ?? ''));
}

/** Brings the words of handed-over takes into their answer. A take waits for those before it, so that order holds. */
export async function bringInWords(services: Services, author: Author, answerId: string): Promise<void> {
  const { db } = services;
  for (const take of await takesOf(db, author.id, answerId)) {
    if (!take.handedOverBy) continue;
    const heard = await phrasesOf(db, take);
    if (heard.some((phrase) => phrase.dueAt)) return;
    // A transcript with a hole in it is no better than what the browser heard.
    const hasHole = heard.some((phrase) => phrase.text === null);
    const better = (hasHole && take.shown) || transcriptOf(heard) || take.shown;
    if (better === take.shown && !take.done) continue;
    await revise(services, author, take, better);
    await db
      .update(takes)
      .set({ shown: better, done: false })
      .where(and(isTake(take), eq(takes.shown, take.shown), eq(takes.handedOverBy, take.handedOverBy)));
  }
}

async function revise(services: Services, author: Author, take: Take, better: string): Promise<void> {
  const write: Write = {
    status: 'recording',
    // The same for two runs at once, so that the words go in only once.
    writeId: await fingerprintOf([take.id, take.handedOverBy, take.done, take.shown, better]),
    rework: (standing) => {
      // Completing an answer collapses its spaces.
      const shown = standing.text.includes(take.shown) ? take.shown : collapseWhitespace(take.shown);
      const revised = withBetterWords(standing.text, shown, better);
      const text = revised.length > MAX_ANSWER_CHARACTERS ? standing.text : revised;
      return { text, status: take.done && text.trim() !== '' ? 'complete' : standing.status };
    },
  };
  try {
    await writeAnswer(services, author, { answerId: take.answerId }, write);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A full stage still keeps the words as a draft. A full story keeps them in the recording's transcript.
    if (error.code === 'stage_complete' && take.done) await revise(services, author, { ...take, done: false }, better);
    else if (error.code !== 'too_large') throw error;
  }
}
