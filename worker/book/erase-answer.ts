import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Paragraph } from '../../schema/book';
import { echoesCut } from '../../schema/cuts';
import type { Edit } from '../../schema/editing';
import { editions, stories } from '../../schema/tables/book';
import { changes } from '../../schema/tables/book-decisions';
import type { AnswerRow } from '../answers/answers';
import { listOf, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { eraseTranslations, selectTranslations } from '../translations/translations';
import { storeDecisions } from './decisions';
import { answersOf, narrowEdit } from './edited';
import { selectChanges } from './editing/history';
import { editsWithout, isHers } from './editing/wording';
import type { Manuscript } from './manuscript';
import { eraseOrphans, readStories, selectCitations } from './stories';
import { givesAway, withhold } from './told';

/**
 * For the batch that deletes answers, after that: erases from the book all that quotes them, and nothing else.
 * `followUps` are the ids of the questions that were drawn from them.
 */
export async function eraseFromBook(
  services: Services,
  manuscript: Manuscript,
  deleted: AnswerRow[],
  followUps: string[],
): Promise<Statement[]> {
  const { db } = services;
  const { author, everyAnswer } = manuscript;
  const gone = new Set(deleted.map(({ id }) => id));
  const replies = everyAnswer
    .filter(({ questionId }) => followUps.includes(questionId))
    .map((one) =>
      withhold(
        one,
        deleted.map(({ text }) => text),
      ),
    );
  const quotes = (paragraphs: Paragraph[]): boolean =>
    paragraphs.some((one) => replies.some((reply) => one.sources.includes(reply.id) && givesAway(one, reply)));
  const [made, cited, translated] = await db.batch([
    selectChanges(db, author.id),
    selectCitations(db, author.id),
    selectTranslations(db, author.id),
  ]);
  const ofReplies = cited.filter(({ sources }) => replies.some(({ id }) => sources.includes(id))).map(({ id }) => id);
  const quoting = [...(await readStories(services, author.id, ofReplies)).values()].filter(({ paragraphs }) =>
    quotes(paragraphs),
  );
  const forgotten = made.filter(
    ({ sources, act }) =>
      sources.some((id) => gone.has(id)) || (act.kind === 'edit' && quotes([...act.before, ...act.after])),
  );
  const untranslated = translated.filter(
    ({ kind, original: text, sources }) =>
      sources.some((id) => gone.has(id)) || quotes([{ kind, text, sources, writer: 'model' }]),
  );

  const standing = editsWithout(manuscript, [...gone]);
  const alone = new Set(standing.map((edit) => answersOf(edit).join()));
  const scrubbed = (edit: Edit): Edit[] => {
    const answers = everyAnswer
      .filter(({ id }) => id in edit.told)
      .map((one) => replies.find(({ id }) => id === one.id) ?? one);
    if (!answers.some((answer) => replies.includes(answer))) return [edit];
    const doubts = edit.doubts.filter(({ shown, other }) => !quotes([...shown, ...other]));
    const rest = { ...edit, storyId: null, leadIn: edit.leadIn ? null : edit.leadIn, doubts };
    if (!quotes(edit.paragraphs)) return [rest];
    const parts = answers.filter(({ id }) => answers.length === 1 || !alone.has(id));
    return parts.map((answer) => narrowEdit(manuscript, rest, answer)).filter((part) => isHers(manuscript, part));
  };
  // A cut from a paragraph that told both answers may be of this one's words, as the model put them.
  const companions = manuscript.edits.filter((edit) => answersOf(edit).some((id) => gone.has(id))).flatMap(answersOf);
  const cuts = manuscript.cuts.filter(
    (cut) =>
      !companions.includes(cut.answerId) ||
      everyAnswer.some(({ id, text }) => id === cut.answerId && echoesCut(text, cut)),
  );

  const untitled = JSON.stringify({ stories: Object.fromEntries([...gone].map((id) => [id, null])) });
  const among = (rows: { id: string }[]) => listOf(rows.map(({ id }) => id));
  return [
    ...storeDecisions(db, author.id, manuscript, { edits: standing.flatMap(scrubbed), cuts }),
    db.delete(changes).where(and(eq(changes.authorId, author.id), inArray(changes.id, among(forgotten)))),
    db.delete(stories).where(and(eq(stories.authorId, author.id), inArray(stories.id, among(quoting)))),
    eraseTranslations(db, author.id, untranslated),
    // The titles that she gave their stories.
    db
      .update(editions)
      .set({ arrangement: sql`json_patch(${editions.arrangement}, ${untitled})` })
      .where(and(eq(editions.authorId, author.id), sql`json_type(${editions.arrangement}, '$.stories') is not null`)),
    ...eraseOrphans(db, author.id),
  ];
}
