import { eq, sql } from 'drizzle-orm';
import { m } from '#messages';
import { MAX_ANSWER_CHARACTERS, MAX_STORY_CHARACTERS } from '../../schema/limits';
import { answers, revisions } from '../../schema/tables/answers';
import type { Statement } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { asTables, given, rewriteRows } from '../platform/rows';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import type { AnswerRow } from './answers';
import { recount } from './tallies';

/** Writes the answers in which a name was corrected. The two lists are in the same order. */
export function respellAnswers(
  services: Services,
  authorId: string,
  old: AnswerRow[],
  corrected: AnswerRow[],
): Statement[] {
  const { db, now } = services;
  const changed = corrected.filter(({ text }, at) => text !== old[at]?.text);
  const total = corrected.reduce((sum, { text }) => sum + text.length, 0);
  if (total > MAX_STORY_CHARACTERS || changed.some(({ text }) => text.length > MAX_ANSWER_CHARACTERS)) {
    throw new Refusal(
      'too_large',
      m.respell_that_spelling_would({ one: MAX_ANSWER_CHARACTERS, all: MAX_STORY_CHARACTERS }),
    );
  }
  const rows = changed.map(({ id, text, revision }) => ({ id, text, revision, characters: text.length }));
  return [
    ...asTables(rows).flatMap((table) => [
      // If she has saved or deleted one of these since it was read, this breaks a constraint and undoes the batch.
      db.insert(revisions).select(
        sql`select ${authorId}, ${given('id')}, ${newId()}, ${given('revision')},
          (select ${answers.text} from ${answers} where ${answers.id} = ${given('id')}), ${now().getTime()} from ${table}`,
      ),
      db
        .update(answers)
        .set({ text: given('text'), characters: given('characters'), revision: given('revision'), updatedAt: now() })
        .from(table)
        .where(eq(answers.id, given('id'))),
    ]),
    ...rewriteRows(db, answers, authorId, ['questionText', 'id'], old, corrected),
    ...[...new Set(changed.map(({ stageId }) => stageId))].map((stageId) => recount(services, authorId, stageId)),
  ];
}
