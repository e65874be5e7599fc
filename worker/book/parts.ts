import { and, eq, inArray } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Story } from '../../schema/book';
import type { StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import { parts } from '../../schema/tables/book';
import { type AnswerRow, isForBook, selectAnswers } from '../answers/answers';
import { hasModel } from '../platform/ai/model';
import { commit, listOf } from '../platform/database';
import type { Services } from '../platform/services';
import { ownWords } from './built-in';
import { fingerprintAnswers, titleVoiceOf, voiceOf } from './manuscript';
import { insertStory, toStory, withdrawStories } from './stories';

/** Stores what `write` makes of some answers, unless that is done already: a step may be run again. */
async function writeOnce(
  services: Services,
  authorId: string,
  told: AnswerRow[],
  voice: string,
  write: () => Promise<Story[]>,
): Promise<void> {
  const { db, now } = services;
  const fingerprint = await fingerprintAnswers(told);
  const same = and(eq(parts.authorId, authorId), eq(parts.fingerprint, fingerprint), eq(parts.voice, voice));
  // Made the newest again, so that it wins over any part that it overlaps.
  const renewed = await db.update(parts).set({ createdAt: now() }).where(same);
  const stories = told.length > 0 && renewed.meta.changes === 0 ? await write() : [];
  if (stories.length === 0) return;
  const ids = { storyIds: stories.map((story) => story.id), sources: told.map((answer) => answer.id) };
  await commit(db, [
    ...stories.map((story) => insertStory(services, authorId, story)),
    db
      .insert(parts)
      .values({ authorId, fingerprint, voice, ...ids, createdAt: now() })
      .onConflictDoNothing(),
    ...withdrawStories(db, authorId),
  ]);
}

export async function writePart(
  services: Services,
  author: Author,
  answerIds: string[],
  onProgress: () => Promise<unknown>,
): Promise<void> {
  const found = await selectAnswers(services.db, author.id, and(isForBook, inArray(answers.id, listOf(answerIds))));
  const told = answerIds.flatMap((id) => found.filter((answer) => answer.id === id));
  await writeOnce(services, author.id, told, voiceOf(services.config, author), async () => {
    if (!hasModel(services.config)) return Promise.all(told.map((answer) => ownWords(answer, author.language)));
    return (await import('./writer/narrative')).narrate(services, author, told, onProgress);
  });
}

/** A title is kept as a story of one line, so that it is withdrawn and corrected like anything else that was written. */
export async function titleChapter(services: Services, author: Author, stageId: StageId): Promise<void> {
  const told = await selectAnswers(services.db, author.id, and(isForBook, eq(answers.stageId, stageId)));
  await writeOnce(services, author.id, told, titleVoiceOf(author), async () => {
    const sources = told.map(({ id, questionText, text }) => ({ id, question: questionText, text }));
    const text = await (await import('./writer/passage')).writeTitle(services, author, stageId, sources);
    return text ? [await toStory([{ kind: 'title', text, sources: told.map(({ id }) => id), writer: 'model' }])] : [];
  });
}
