import { and, eq } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import type { Paragraph } from '../../../schema/book';
import { editions, parts, stories } from '../../../schema/tables/book';
import { questions } from '../../../schema/tables/questions';
import { phrases, takes } from '../../../schema/tables/recordings';
import { withDrafts } from '../../answers/answers';
import { selectChanges } from '../../book/editing/history';
import type { Services } from '../../platform/services';
import { selectTranslations } from '../../translations/translations';
import { mapLabels, type Passage, readLabels, type TextOf } from './labels';

/** Everything of hers in which a name can stand. */
export async function readLife(services: Services, author: Author) {
  const { db } = services;
  const labels = await readLabels(services, author);
  const [asked, spoken, heard, written, runs, bound, changes, translations] = await db.batch([
    db
      .select()
      .from(questions)
      .where(and(eq(questions.authorId, author.id), eq(questions.origin, 'follow-up'))),
    db.select().from(takes).where(eq(takes.authorId, author.id)),
    db.select().from(phrases).where(eq(phrases.authorId, author.id)),
    db.select().from(stories).where(eq(stories.authorId, author.id)),
    db.select().from(parts).where(eq(parts.authorId, author.id)),
    db.select().from(editions).where(eq(editions.authorId, author.id)),
    selectChanges(db, author.id),
    selectTranslations(db, author.id),
  ]);
  return {
    ...labels,
    answers: await withDrafts(db, labels.manuscript.everyAnswer, author.id),
    questions: asked,
    takes: spoken,
    phrases: heard,
    stories: written,
    parts: runs,
    editions: bound,
    changes,
    translations,
  };
}

export type Life = Awaited<ReturnType<typeof readLife>>;

/** The same life with other texts in its passages. Rows keep their order, so the two can be compared. */
export function mapPassages(life: Life, textOf: TextOf): Life {
  const drawnFrom = new Map(life.questions.map(({ id, sources }) => [id, sources]));
  const questionOf = new Map(life.answers.map(({ id, questionId }) => [id, questionId]));
  const replyTo = new Map(life.answers.map(({ id, questionId }) => [questionId, id]));
  const answerOf = new Map(life.takes.map(({ id, answerId }) => [id, answerId]));

  // A question, its copy on the answer and its lead-in share a key, since they must go on reading the same.
  const asked = (id: string, text: string): string => {
    const sources = drawnFrom.get(id);
    return sources ? textOf({ key: `question ${id}`, text, sources: sources.concat(replyTo.get(id) ?? []) }) : text;
  };
  const spoken = (takeId: string, part: string | number, text: string): string =>
    textOf({ key: `take ${takeId} ${part}`, text, sources: [answerOf.get(takeId) ?? ''] });
  const written = (name: string, paragraphs: Paragraph[]): Paragraph[] =>
    paragraphs.map((paragraph, index) => {
      const { kind, text, sources } = paragraph;
      const questionId = questionOf.get(sources[0] ?? '') ?? '';
      return {
        ...paragraph,
        text: kind === 'lead-in' ? asked(questionId, text) : textOf({ key: `${name} ${index}`, text, sources }),
      };
    });

  const { manuscript, ...labels } = mapLabels(life, textOf);
  const edits = manuscript.edits.map((edit) => {
    const name = Object.keys(edit.told).join();
    const told = Object.entries(edit.told).map(([id, text]) => [
      id,
      textOf({ key: `told ${name} ${id}`, text, sources: [id] }),
    ]);
    const doubts = edit.doubts.map((doubt, at) => ({
      ...doubt,
      shown: written(`shown ${name} ${at}`, doubt.shown),
      other: written(`other ${name} ${at}`, doubt.other),
    }));
    return { ...edit, told: Object.fromEntries(told), doubts };
  });
  const cuts = manuscript.cuts.map((cut) => {
    const words = textOf({ key: `cut ${cut.id}`, text: cut.words, sources: [cut.answerId] });
    return { ...cut, words, gone: textOf({ key: `gone ${cut.id}`, text: cut.gone, sources: [cut.answerId] }) };
  });

  return {
    ...life,
    ...labels,
    manuscript: { ...manuscript, edits, cuts },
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
      paragraphs: written(`story ${row.createdAt.getTime()} ${row.sources[0]}`, row.paragraphs),
    })),
    translations: life.translations.map((row) => {
      const { id, kind, sources, language: translatedInto } = row;
      const [original] = written(`original ${id}`, [{ kind, text: row.original, sources, writer: 'author' }]);
      // A lead-in is its question, which follows the answers that it was drawn from.
      const followed =
        kind === 'lead-in' ? drawnFrom.get(questionOf.get(row.answerId) ?? '')?.concat(sources) : sources;
      const text = textOf({ key: `translation ${id}`, text: row.text, sources: followed ?? [], translatedInto });
      return { ...row, original: original?.text ?? row.original, text };
    }),
    changes: life.changes.map((row) => {
      const { id, act } = row;
      if (act.kind !== 'edit') return row;
      return {
        ...row,
        act: { ...act, before: written(`before ${id}`, act.before), after: written(`after ${id}`, act.after) },
      };
    }),
  };
}

/** All that `map` visits. */
export function listPassages<Whole>(whole: Whole, map: (whole: Whole, textOf: TextOf) => Whole): Passage[] {
  const passages: Passage[] = [];
  map(whole, (passage) => {
    passages.push(passage);
    return passage.text;
  });
  return passages;
}
