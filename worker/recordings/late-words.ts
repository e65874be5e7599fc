import { and, asc, eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { splitCommands } from '../../schema/commands';
import { MAX_ANSWER_CHARACTERS } from '../../schema/limits';
import { mergeTranscript } from '../../schema/merge-transcript';
import { phrases, takes } from '../../schema/tables/recordings';
import { chooseWords, GAP_MARK, hasWords, joinPhrases } from '../../schema/transcript';
import { asHerself } from '../accounts/actor';
import { selectLanguage } from '../answers/answers';
import { languageOf } from '../answers/language';
import { writeAnswer } from '../answers/save';
import { setVisibility } from '../answers/visibility';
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

/** Null while they are still to come. */
export function wordsOf({ text, dueAt }: Pick<PhraseRow, 'text' | 'dueAt'>): string | null {
  return text ?? (dueAt ? null : GAP_MARK);
}

export function transcriptOf(heard: Pick<PhraseRow, 'text' | 'dueAt'>[], language: string, cue?: Take['cue']): string {
  return joinPhrases(sortOut(heard, cue).told, language);
}

function sortOut(heard: Pick<PhraseRow, 'text' | 'dueAt'>[], cue?: Take['cue']): ReturnType<typeof splitCommands> {
  return splitCommands(
    heard.map((phrase) => wordsOf(phrase) ?? ''),
    cue,
  );
}

/** Brings the words of handed-over takes into their answer. A take waits for those before it, so that order holds. */
export async function bringInWords(services: Services, author: Author, answerId: string): Promise<void> {
  const { db } = services;
  const [all, [answer]] = await Promise.all([
    takesOf(db, author.id, answerId),
    selectLanguage(db, author.id, answerId),
  ]);
  for (const take of all) {
    if (!take.handedOverBy) continue;
    const heard = await phrasesOf(db, take);
    if (heard.some((phrase) => phrase.dueAt)) return;
    const better = chooseWords(take.shown, transcriptOf(heard, languageOf(answer, author), take.cue), true);
    // Said while the network was down, so her tablet never knew of it. It must hold before the answer is finished.
    if (sortOut(heard, take.cue).commands.includes('private') && take.done) await keepPrivate(services, author, take);
    // With no words yet, her Done waits for them.
    if (better === '' || (better === take.shown && !take.done)) continue;
    await revise(services, author, take, better);
    await db
      .update(takes)
      .set({ shown: better, done: false })
      .where(and(isTake(take), eq(takes.shown, take.shown), eq(takes.handedOverBy, take.handedOverBy)));
  }
}

async function keepPrivate(services: Services, author: Author, take: Take): Promise<void> {
  await setVisibility(services, { ...asHerself(author.id), author }, take.answerId, 'private');
}

async function revise(services: Services, author: Author, take: Take, better: string): Promise<void> {
  const write: Write = {
    status: 'recording',
    manner: 'spoken',
    // The same for two runs at once, so that the words go in only once.
    writeId: await fingerprintOf([take.id, take.handedOverBy, take.done, take.shown, better]),
    rework: (standing) => {
      const revised = mergeTranscript(standing.text, take.shown, better);
      const text = revised.length > MAX_ANSWER_CHARACTERS ? standing.text : revised;
      return { text, status: take.done && hasWords(text) ? 'complete' : standing.status };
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
