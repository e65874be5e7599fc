import { and, desc, eq, inArray, isNotNull, ne, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { m } from '#messages';
import { NEUTRAL_QUESTION } from '../../schema/answers';
import type { Helped, HelperAction } from '../../schema/family';
import { shownQuestion } from '../../schema/stored-questions';
import { answers } from '../../schema/tables/answers';
import { stewardActions } from '../../schema/tables/family';
import { corrections } from '../../schema/tables/people';
import { questions } from '../../schema/tables/questions';
import { translations } from '../../schema/tables/translations';
import { type Actor, helperIdOf } from '../accounts/actor';
import { wordDeed } from '../accounts/deed-wording';
import { begunBy, isComplete, visibleTo } from '../answers/answers';
import { progressOf } from '../answers/tallies';
import { sourcesStand } from '../interview/notes';
import { listOf } from '../platform/database';
import type { Services } from '../platform/services';
import { selectSharedTallies } from './shared-stories';

const STORIES_SHOWN = 5;
const ACTIONS_SHOWN = 500;
const OPENING_CHARACTERS = 160;

export async function describeHelped({ db }: Services, actor: Actor): Promise<Helped> {
  const { id, firstName, lastName, language, subscriptionTier, isPremium } = actor.author;
  const helperId = helperIdOf(actor) ?? '';
  const question = sql<string>`iif(${sourcesStand}, ${answers.questionText}, ${NEUTRAL_QUESTION})`.as('question');
  const [tallies, stories] = await db.batch([
    selectSharedTallies(db, id),
    db
      .select({ id: answers.id, question })
      .from(answers)
      .leftJoin(questions, and(eq(questions.authorId, answers.authorId), eq(questions.id, answers.questionId)))
      .where(and(visibleTo(actor), begunBy(helperId), isComplete, ne(answers.origin, 'brought')))
      .orderBy(desc(answers.completedAt))
      .limit(STORIES_SHOWN),
  ]);
  const progress = progressOf(actor.author, tallies);
  return { id, firstName, lastName, language, subscriptionTier, isPremium, helperId, progress, stories };
}

/** Newest first. The log holds none of her words: they are read from what each deed was done to, while that stands. */
export async function listHelperActions({ db }: Services, authorId: string): Promise<HelperAction[]> {
  const actions = await db
    .select()
    .from(stewardActions)
    .where(and(eq(stewardActions.authorId, authorId), isNotNull(stewardActions.helped)))
    .orderBy(desc(stewardActions.createdAt))
    .limit(ACTIONS_SHOWN);
  if (actions.length === 0) return [];
  const subjects = listOf(actions.flatMap(({ subjectId }) => subjectId ?? []));
  const openingOf = (text: SQLiteColumn) => sql<string>`substr(${text}, 1, ${OPENING_CHARACTERS + 1})`.as('opening');
  const [told, corrected, translated] = await db.batch([
    db
      .select({
        id: answers.id,
        about: answers.questionText,
        visibility: answers.visibility,
        opening: openingOf(answers.text),
      })
      .from(answers)
      .where(and(eq(answers.authorId, authorId), inArray(answers.id, subjects))),
    db
      .select({ id: corrections.id, from: corrections.from, to: corrections.to })
      .from(corrections)
      .where(and(eq(corrections.authorId, authorId), inArray(corrections.id, subjects))),
    db
      .select({ id: translations.correctionId, about: answers.questionText, opening: openingOf(translations.text) })
      .from(translations)
      .innerJoin(answers, eq(answers.id, translations.answerId))
      .where(and(eq(translations.authorId, authorId), inArray(translations.correctionId, subjects)))
      .orderBy(sql`${translations.kind} != 'text'`, sql`translations.rowid`),
  ]);
  return actions.map(({ name, action, createdAt, helped, subjectId }) => {
    const answer = told.find(({ id }) => id === subjectId);
    const story = answer ?? translated.find(({ id }) => id === subjectId);
    const spelling = corrected.find(({ id }) => id === subjectId);
    const stands = helped === 'private' ? answer?.visibility === 'private' : story || spelling;
    const isCut = story && story.opening.length > OPENING_CHARACTERS;
    return {
      by: name,
      action: wordDeed(action),
      at: createdAt.toISOString(),
      kind: helped ?? 'files',
      subjectId: stands ? subjectId : null,
      about: spelling
        ? m.deed_spelling_became({ from: spelling.from, to: spelling.to })
        : story
          ? shownQuestion(story.about)
          : null,
      opening: isCut ? story.opening.replace(/\s*\S*$/, '…') : story?.opening || null,
    };
  });
}
