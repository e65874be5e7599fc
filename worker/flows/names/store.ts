import { and, eq, sql } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import { MAX_ANSWER_CHARACTERS, MAX_STORY_CHARACTERS } from '../../../schema/limits';
import { answers, questions, revisions } from '../../../schema/tables/answers';
import { phrases, takes } from '../../../schema/tables/recordings';
import { recount } from '../../answers/tallies';
import { renewHints } from '../../people/list';
import { commit, type Statement } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import { asTables, given } from '../../platform/rows';
import type { Services } from '../../platform/services';
import { newId } from '../../platform/tokens';
import { storeBook } from './book';
import { storeLabels } from './labels';
import type { Life } from './passages';

export function changedMeanwhile(): Refusal {
  return new Refusal('edit_conflict', 'One of these answers has just changed, so we left them all. Please look again.');
}

/** The rows in which a field differs, each with what that field `was`. */
function changesTo<Row>(field: keyof Row, old: Row[], rows: Row[]): (Row & { was: unknown })[] {
  return rows.map((row, at) => ({ ...row, was: old[at]?.[field] })).filter((row) => row.was !== row[field]);
}

function storeAnswers(services: Services, authorId: string, old: Life, life: Life): Statement[] {
  const { db, now } = services;
  const changed = changesTo('text', old.answers, life.answers);
  const total = life.answers.reduce((sum, { text }) => sum + text.length, 0);
  if (total > MAX_STORY_CHARACTERS || changed.some(({ text }) => text.length > MAX_ANSWER_CHARACTERS)) {
    const [one, all] = [MAX_ANSWER_CHARACTERS, MAX_STORY_CHARACTERS].map((limit) => limit.toLocaleString('en-US'));
    throw new Refusal(
      'too_large',
      `That spelling would take an answer past ${one} characters, or all of them past ${all}.`,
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
    ...[...new Set(changed.map(({ stageId }) => stageId))].map((stageId) => recount(services, authorId, stageId)),
  ];
}

/** Each is written only over the text that was read, so a question withdrawn meanwhile stays withdrawn. */
function storeQuotations({ db }: Services, authorId: string, old: Life, life: Life): Statement[] {
  const copies = changesTo('questionText', old.answers, life.answers).map((row) => ({ ...row, text: '' }));
  return [
    ...asTables(copies).map((table) =>
      db
        .update(answers)
        .set({ questionText: given('questionText') })
        .from(table)
        .where(and(eq(answers.id, given('id')), eq(answers.questionText, given('was')))),
    ),
    ...(['text', 'prompt'] as const).flatMap((field) =>
      asTables(changesTo(field, old.questions, life.questions)).map((table) =>
        db
          .update(questions)
          .set({ [field]: given(field) })
          .from(table)
          .where(
            and(eq(questions.authorId, authorId), eq(questions.id, given('id')), eq(questions[field], given('was'))),
          ),
      ),
    ),
    ...asTables(changesTo('shown', old.takes, life.takes)).map((table) =>
      db
        .update(takes)
        .set({ shown: given('shown') })
        .from(table)
        .where(and(eq(takes.authorId, authorId), eq(takes.id, given('id')), eq(takes.shown, given('was')))),
    ),
    ...asTables(changesTo('text', old.phrases, life.phrases)).map((table) =>
      db
        .update(phrases)
        .set({ text: given('text') })
        .from(table)
        .where(
          and(eq(phrases.authorId, authorId), eq(phrases.takeId, given('takeId')), eq(phrases.start, given('start'))),
        ),
    ),
  ];
}

/** Writes all that differs between two states of her life, and the record of it, or else nothing. */
export async function storeLife(
  services: Services,
  author: Author,
  old: Life,
  life: Life,
  record: Statement[],
): Promise<void> {
  const statements = [
    ...storeAnswers(services, author.id, old, life),
    ...storeQuotations(services, author.id, old, life),
    ...(await storeBook(services, author, old, life)),
    ...storeLabels(services, author.id, old, life),
    ...record,
  ];
  await commit(services.db, statements);
  await renewHints(services, author);
}
