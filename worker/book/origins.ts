import { and, asc, eq, inArray } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Origin } from '../../schema/editing';
import { answers } from '../../schema/tables/answers';
import { phrases } from '../../schema/tables/recordings';
import { SOUND } from '../../schema/voice';
import { wordsOf } from '../language/tokens';
import { listOf, read } from '../platform/database';
import type { Services } from '../platform/services';
import { takesOf } from '../recordings/takes';
import { toldBy } from './told';

const OPENING_WORDS = 12;

/** When the phrase that best matches a paragraph's opening was said. 0 if none matches well. */
function momentOf(paragraph: string, said: { at: number; text: string }[]): number {
  const opening = wordsOf(paragraph).slice(0, OPENING_WORDS);
  const heard = said.flatMap(({ at, text }) => wordsOf(text).map((word) => ({ at, word })));
  let best = { at: 0, score: opening.length / 3 };
  for (const [start, { at, word }] of heard.entries()) {
    if (!opening.includes(word)) continue;
    const near = heard.slice(start, start + OPENING_WORDS + 4).map((one) => one.word);
    // A word counts for less the later it comes, so the best place is just where the match begins.
    const found = opening.map((one) => near.indexOf(one)).filter((index) => index >= 0);
    const score = found.reduce((sum, index) => sum + 1 - index / (4 * OPENING_WORDS), 0);
    if (score > best.score) best = { at, score };
  }
  return best.at;
}

async function recordingOf(
  { db }: Services,
  authorId: string,
  answerId: string,
  paragraph: string,
): Promise<Origin['recording']> {
  const takes = await takesOf(db, authorId, answerId);
  const ofTakes = and(eq(phrases.authorId, authorId), inArray(phrases.takeId, listOf(takes.map(({ id }) => id))));
  const heard = await db.select().from(phrases).where(ofTakes).orderBy(asc(phrases.start));
  let seconds = 0;
  const said = takes.flatMap((take) => {
    const before = seconds;
    seconds += take.bytes / SOUND.bytesPerSecond;
    return heard.flatMap(({ takeId, start, text }) =>
      takeId === take.id && text ? { at: before + start / 1000, text } : [],
    );
  });
  return seconds > 0 ? { seconds, from: momentOf(paragraph, said) } : null;
}

/** The answers that a paragraph cites, in her own words and voice. */
export async function originsOf(
  services: Services,
  author: Author,
  paragraph: { text: string; sources: string[] },
): Promise<Origin[]> {
  const { db } = services;
  const { told } = await read(db, toldBy(db, author, inArray(answers.id, listOf(paragraph.sources))));
  return Promise.all(
    [...told.values()].map(async ({ id, questionText, text, visibility }) => ({
      answerId: id,
      question: questionText,
      text,
      sharedWithFamily: visibility === 'family',
      recording: await recordingOf(services, author.id, id, paragraph.text),
    })),
  );
}
