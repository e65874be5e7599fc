import { and, eq } from 'drizzle-orm';
import { questions } from '../../../schema/tables/answers';
import { editions, parts, stories } from '../../../schema/tables/book';
import { phrases, takes } from '../../../schema/tables/voice';
import { selectAnswers } from '../../answers/answers';
import type { Database } from '../../platform/database';

/** Everything of hers in which a name can stand. */
export async function readLife(db: Database, authorId: string) {
  const [told, asked, spoken, heard, written, runs, bound] = await db.batch([
    selectAnswers(db, authorId),
    db
      .select()
      .from(questions)
      .where(and(eq(questions.authorId, authorId), eq(questions.origin, 'follow-up'))),
    db.select().from(takes).where(eq(takes.authorId, authorId)),
    db.select().from(phrases).where(eq(phrases.authorId, authorId)),
    db.select().from(stories).where(eq(stories.authorId, authorId)),
    db.select().from(parts).where(eq(parts.authorId, authorId)),
    db.select().from(editions).where(eq(editions.authorId, authorId)),
  ]);
  return {
    answers: told,
    questions: asked,
    takes: spoken,
    phrases: heard,
    stories: written,
    parts: runs,
    editions: bound,
  };
}

export type Life = Awaited<ReturnType<typeof readLife>>;

/** A text that was made from some answers. Its key is the same before and after a correction. */
export interface Passage {
  key: string;
  text: string;
  sources: string[];
}

/** The same life with other texts in its passages. Rows keep their order, so the two can be compared. */
export function mapPassages(life: Life, textOf: (passage: Passage) => string): Life {
  const drawnFrom = new Map(life.questions.map(({ id, sources }) => [id, sources]));
  const questionOf = new Map(life.answers.map(({ id, questionId }) => [id, questionId]));
  const answerOf = new Map(life.takes.map(({ id, answerId }) => [id, answerId]));

  // A question, its copy on the answer and its lead-in share a key, since they must go on reading the same.
  const asked = (id: string, text: string): string => {
    const sources = drawnFrom.get(id);
    const replies = life.answers.filter((answer) => answer.questionId === id).map((answer) => answer.id);
    return sources ? textOf({ key: `question ${id}`, text, sources: [...sources, ...replies] }) : text;
  };
  const spoken = (takeId: string, part: string | number, text: string): string =>
    textOf({ key: `take ${takeId} ${part}`, text, sources: [answerOf.get(takeId) ?? ''] });

  return {
    ...life,
    answers: life.answers.map((row) => ({ ...row, questionText: asked(row.questionId, row.questionText) })),
    questions: life.questions.map((row) => ({
      ...row,
      text: asked(row.id, row.text),
      prompt: textOf({ key: `prompt ${row.id}`, text: row.prompt, sources: row.sources }),
    })),
    takes: life.takes.map((row) => ({ ...row, shown: spoken(row.id, 'shown', row.shown) })),
    phrases: life.phrases.map((row) => ({ ...row, text: row.text && spoken(row.takeId, row.start, row.text) })),
    stories: life.stories.map((row) => ({
      ...row,
      paragraphs: row.paragraphs.map((paragraph, index) => {
        const { kind, text, sources } = paragraph;
        const key = `story ${row.createdAt.getTime()} ${row.sources[0]} ${index}`;
        const questionId = questionOf.get(sources[0] ?? '') ?? '';
        return { ...paragraph, text: kind === 'lead-in' ? asked(questionId, text) : textOf({ key, text, sources }) };
      }),
    })),
  };
}

export function listPassages(life: Life): Passage[] {
  const passages: Passage[] = [];
  mapPassages(life, (passage) => {
    passages.push(passage);
    return passage.text;
  });
  return passages;
}
