import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Paragraph } from '../../schema/book';
import { type Story, sourcesOf } from '../../schema/book';
import type { StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import { parts } from '../../schema/tables/book';
import { languageOf } from '../answers/language';
import { hasModel } from '../platform/ai/model';
import { commit, listOf, read, type Statement, together } from '../platform/database';
import type { Services } from '../platform/services';
import { ownParagraphs } from '../writer/built-in';
import { arrangementOf, chapterOf, fitTogether, placesIn } from './decisions';
import { fingerprintAnswers, revisionsOf, titleVoiceOf, voiceOf } from './fingerprints';
import { insertStories, readStories, toStory } from './stories';
import { type Told, toldBy } from './told';

/** Makes stories stand for their answers as those are now. It is the newest part, and so wins over any that it overlaps. */
export async function keepPart(
  { db, now }: Services,
  authorId: string,
  told: Told[],
  voice: string,
  stories: Story[],
): Promise<Statement[]> {
  const set = { storyIds: stories.map(({ id }) => id), revisions: revisionsOf(told), createdAt: now() };
  return [
    db
      .insert(parts)
      .values({
        authorId,
        fingerprint: await fingerprintAnswers(told),
        voice,
        sources: told.map(({ id }) => id),
        ...set,
      })
      .onConflictDoUpdate({ target: [parts.authorId, parts.fingerprint, parts.voice], set }),
  ];
}

/** Stores what `write` makes of some answers, unless what was written of them before will do: a step may be run again. */
async function writeOnce(
  services: Services,
  authorId: string,
  told: Told[],
  voice: string,
  write: () => Promise<Story[]>,
  willDo = (_story: Story): boolean => true,
): Promise<void> {
  if (told.length === 0) return;
  const same = [
    eq(parts.authorId, authorId),
    eq(parts.fingerprint, await fingerprintAnswers(told)),
    eq(parts.voice, voice),
  ];
  const { storyIds = [] } =
    (await services.db
      .select()
      .from(parts)
      .where(and(...same))
      .get()) ?? {};
  const stored = await readStories(services, authorId, storyIds);
  const earlier = storyIds.flatMap((id) => stored.get(id) ?? []).filter(willDo);
  const stories = earlier.length > 0 && earlier.length === storyIds.length ? earlier : await write();
  if (stories.length === 0) return;
  await commit(services.db, [
    ...(await keepPart(services, authorId, told, voice, stories)),
    ...insertStories(services, authorId, stories),
  ]);
}

async function readTold({ db }: Services, author: Author, which: SQL) {
  const [{ told }, arrangement] = await read(db, together(toldBy(db, author, which), arrangementOf(db, author.id)));
  return { told, places: placesIn(arrangement) };
}

export async function writePart(
  services: Services,
  author: Author,
  answerIds: string[],
  onProgress: () => Promise<unknown>,
): Promise<void> {
  const { told, places } = await readTold(services, author, inArray(answers.id, listOf(answerIds)));
  const among = (ids: string[]): Told[] => ids.flatMap((id) => told.get(id) ?? []);
  const fits = (story: Story): boolean => fitTogether(among(sourcesOf(story)), places);
  const write = async (): Promise<Story[]> => {
    if (!hasModel(services.config))
      return Promise.all(among(answerIds).map((answer) => toStory(ownParagraphs(answer, languageOf(answer, author)))));
    const { narrate } = await import('../writer/narrative');
    // Each language is written and checked apart, or the model would translate her.
    const retell = async (some: Told[]): Promise<Story[]> => {
      const retold: Paragraph[][] = [];
      for (const [language, alike] of Map.groupBy(some, (answer) => languageOf(answer, author)))
        retold.push(...(await narrate(services, { ...author, language }, alike, onProgress)));
      return Promise.all(retold.map(toStory));
    };
    const stories: Story[] = [];
    for (const story of await retell(among(answerIds))) {
      if (fits(story)) stories.push(story);
      // It would join answers that she has put apart.
      else for (const answer of among(sourcesOf(story))) stories.push(...(await retell([answer])));
    }
    return stories;
  };
  await writeOnce(services, author.id, among(answerIds), voiceOf(services.config, author), write, fits);
}

/** A title is kept as a story of one line, so that it is hidden, erased and corrected like anything else that was written. */
export async function titleChapter(services: Services, author: Author, stageId: StageId): Promise<void> {
  const { told, places } = await readTold(services, author, eq(answers.stageId, stageId));
  const here = [...told.values()].filter(
    (answer) => chapterOf(answer, places) === stageId && !places.get(answer.id)?.leftOut,
  );
  await writeOnce(services, author.id, here, titleVoiceOf(author), async () => {
    const sources = here.map(({ id, questionText, text }) => ({ id, question: questionText, text }));
    const title = await (await import('../writer/passage')).writeTitle(services, author, stageId, sources);
    return title ? [await toStory([{ kind: 'title', ...title, writer: 'model' }])] : [];
  });
}
