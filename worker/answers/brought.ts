import { and, count, eq } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { MAX_IMPORTED_STORIES } from '../../schema/bring';
import { MAX_STORY_CHARACTERS } from '../../schema/limits';
import { answers } from '../../schema/tables/answers';
import { commit } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { insertRows } from '../platform/rows';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import type { AnswerRow } from './answers';
import { recount, selectTallies } from './tallies';

/** With no text it is a draft, which waits for the words of its recording. */
export type Brought = Pick<
  AnswerRow,
  'questionId' | 'questionText' | 'questionOrder' | 'stageId' | 'text' | 'helperId' | 'visibility'
>;

/** Stores many stories in one batch. One that is there already stays as it is. */
export async function keepBrought(services: Services, author: Author, stories: Brought[], at: Date): Promise<void> {
  const { db } = services;
  const { id: authorId, language } = author;
  if (stories.length === 0) return;
  const [tallies, [held]] = await db.batch([
    selectTallies(db, authorId),
    db
      .select({ stories: count() })
      .from(answers)
      .where(and(eq(answers.authorId, authorId), eq(answers.origin, 'brought'))),
  ]);
  const rows = stories.map((story): AnswerRow => {
    const isWritten = story.text !== '';
    return {
      ...story,
      id: newId(),
      authorId,
      origin: 'brought',
      status: isWritten ? 'complete' : 'recording',
      revision: 1,
      characters: story.text.length,
      seconds: 0,
      createdAt: at,
      updatedAt: at,
      completedAt: isWritten ? at : null,
      happened: null,
      manner: isWritten ? 'written' : 'spoken',
      language: isWritten ? language : null,
    };
  });
  if ((held?.stories ?? 0) + rows.length > MAX_IMPORTED_STORIES) {
    throw new Refusal('too_large', m.answers_brought_you_can_bring({ most: MAX_IMPORTED_STORIES }));
  }
  if ([...tallies, ...rows].reduce((total, one) => total + one.characters, 0) > MAX_STORY_CHARACTERS) {
    throw new Refusal('too_large', m.answers_brought_your_stories_can({ most: MAX_STORY_CHARACTERS }));
  }
  await commit(db, [
    ...insertRows(db, answers, authorId, rows),
    ...[...new Set(rows.map(({ stageId }) => stageId))].map((stageId) => recount(services, authorId, stageId)),
  ]);
}
