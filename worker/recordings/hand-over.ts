import { and, asc, eq, isNull, lte, sql } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { HOUR, later, MINUTE } from '../../schema/calendar';
import { answers } from '../../schema/tables/answers';
import { takes } from '../../schema/tables/recordings';
import { asHerself } from '../accounts/actor';
import { findAuthor } from '../accounts/authors';
import { type AnswerRow, selectAnswers } from '../answers/answers';
import { languageOf } from '../answers/language';
import { renewHints } from '../people/list';
import { transcriberOf } from '../platform/ai/provider';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { bringInWords, phrasesOf, transcriptOf } from './late-words';
import { joinPieces } from './pieces';
import { isTake, type Take } from './takes';

/** Joining reads every piece, so a run takes on only a few. */
const TAKES_PER_RUN = 5;

function answerOf({ db }: Services, take: Take): Promise<AnswerRow | undefined> {
  return selectAnswers(db, asHerself(take.authorId), eq(answers.id, take.answerId)).get();
}

/** Words first: she may be waiting for them, and the sound plays whether or not it is joined. */
async function finish(services: Services, author: Author, take: Take): Promise<void> {
  await bringInWords(services, author, take.answerId);
  await joinPieces(services.files, take);
  await services.db
    .update(takes)
    .set({ dueAt: null })
    .where(and(isTake(take), eq(takes.arrivals, take.arrivals)));
}

export async function handOverTake(
  services: Services,
  author: Author,
  take: Take,
  { shown, done, cut }: Pick<Take, 'shown' | 'done' | 'cut'>,
): Promise<void> {
  const { db, now } = services;
  // A repeat must not bring back words that have been replaced since.
  if (take.handedOverBy !== 'browser') {
    // If the browser was away for over a day, the cron may have put words in that it knows nothing of.
    const text = (take.shown && (await answerOf(services, take))?.text) || '';
    const cronWordsStand = text.includes(take.shown) && (take.shown.length > shown.length || !text.includes(shown));
    await db
      .update(takes)
      .set({
        handedOverBy: 'browser',
        shown: take.shown && cronWordsStand ? take.shown : shown,
        done,
        cut,
        dueAt: later(now(), 10 * MINUTE),
      })
      .where(and(isTake(take), sql`${takes.handedOverBy} is not 'browser'`));
  } else if (done) {
    // On a later visit she may go on from a recording that still has no words.
    await db
      .update(takes)
      .set({ done })
      .where(and(isTake(take), eq(takes.shown, '')));
  }
  await finish(services, author, take);
  // So that the names in this story are spelled the same way in her next.
  if (transcriberOf(services.config)) await renewHints(services, author);
}

/** With no browser to say which words stand for a take, the answer's text has to show it. */
async function adopt(services: Services, author: Author, take: Take): Promise<void> {
  const [answer, heard] = await Promise.all([answerOf(services, take), phrasesOf(services.db, take)]);
  if (!answer) return;
  const language = languageOf(answer, author);
  const found = heard
    .map((_, index) => transcriptOf(heard.slice(0, index + 1), language, take.cue))
    .findLast((words) => answer.text.includes(words));
  // Other words written since it began are probably its dictation, and the story must not be told twice.
  const toldOtherwise = answer.text !== '' && answer.updatedAt > take.startedAt;
  await services.db
    .update(takes)
    .set({ handedOverBy: 'cron', shown: found || (toldOtherwise ? transcriptOf(heard, language, take.cue) : '') })
    .where(and(isTake(take), isNull(takes.handedOverBy)));
}

/** Takes that were abandoned a day ago, and those whose hand-over was cut short. */
export async function finishDueTakes(services: Services): Promise<void> {
  const { db, now } = services;
  const oldest = db
    .select({ row: sql`rowid` })
    .from(takes)
    .where(lte(takes.dueAt, now()))
    .orderBy(asc(takes.dueAt))
    .limit(TAKES_PER_RUN);
  // Moving the time on is the claim, and sends one that fails to the back of the line.
  const due = await db
    .update(takes)
    .set({ dueAt: later(now(), HOUR) })
    .where(sql`rowid in ${oldest}`)
    .returning();
  const authors = await Promise.all(due.map((take) => findAuthor(services, take.authorId)));
  const hers = due.flatMap((take, index) => (authors[index] ? { take, author: authors[index] } : []));
  // All are adopted before any is finished, since finishing one changes the text that the next is judged by.
  for (const { take, author } of hers) if (!take.handedOverBy) await adopt(services, author, take);
  for (const { take, author } of hers) {
    await finish(services, author, take).catch((error: unknown) =>
      logFailure('take_failed', error, { authorId: author.id }),
    );
  }
}
