import { and, eq, sql } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import type { Paragraph, Story } from '../../../schema/book';
import type { ParagraphEdit } from '../../../schema/requests/book';
import { parts } from '../../../schema/tables/book';
import type { AnswerRow } from '../../answers/answers';
import { commit, listOf, type Statement } from '../../platform/database';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { EDITED, fingerprintAnswers } from '../manuscript';
import { insertStory, sourcesOf, toStory, withdrawStories } from '../stories';
import { findStory } from './arrange';

/** Makes a stored story stand for its answers as they are now. In the voice `EDITED`, the writer then leaves it alone. */
export async function pinStory(
  { db, now }: Services,
  authorId: string,
  story: Story,
  answers: AnswerRow[],
  voice: string,
): Promise<Statement[]> {
  const sources = sourcesOf(story);
  const fingerprint = await fingerprintAnswers(sources.flatMap((id) => answers.filter((answer) => answer.id === id)));
  const set = { storyIds: [story.id], createdAt: now() };
  return [
    db
      .insert(parts)
      .values({ authorId, fingerprint, voice, sources, ...set })
      .onConflictDoUpdate({ target: [parts.authorId, parts.fingerprint, parts.voice], set }),
  ];
}

export function unpinEdits({ db }: Services, authorId: string, answerIds: string[]): Statement {
  const tells = sql`exists (select 1 from json_each(${parts.sources}) as source where source.value in ${listOf(answerIds)})`;
  return db.delete(parts).where(and(eq(parts.authorId, authorId), eq(parts.voice, EDITED), tells));
}

/** Blank text removes the paragraph. A blank line in it makes two. */
export async function editParagraph(
  services: Services,
  author: Author,
  id: string,
  { paragraph, text }: ParagraphEdit,
): Promise<void> {
  const { manuscript, story } = await findStory(services, author, id);
  const old = story.paragraphs.filter((one) => one.text)[paragraph];
  if (!old) throw notFound('Paragraph');
  if (old.text === text) return;
  const hers = text.split('\n\n').map(
    (one, index): Paragraph => ({
      kind: old.kind,
      text: one,
      sources: old.sources,
      writer: 'author',
      ...(index === 0 && { replaces: old.replaces ?? old.text }),
    }),
  );
  const edited = await toStory(story.paragraphs.flatMap((one) => (one === old ? hers : one)));
  if (!edited.paragraphs.some((one) => one.text && one.kind === 'text')) {
    throw new Refusal('invalid_input', 'That would leave the story with no words. To take it out, choose Leave Out.', {
      field: 'text',
    });
  }
  await commit(services.db, [
    insertStory(services, author.id, edited),
    unpinEdits(services, author.id, sourcesOf(edited)),
    ...(await pinStory(services, author.id, edited, manuscript.answers, EDITED)),
    ...withdrawStories(services.db, author.id),
  ]);
}

export async function undoEdits(services: Services, author: Author, id: string): Promise<void> {
  await unpinEdits(services, author.id, sourcesOf((await findStory(services, author, id)).story));
}
