import { and, count, desc, eq, max, ne, type SQL, sql } from 'drizzle-orm';
import { fullName } from '../../schema/accounts';
import type { Circle, CircleSummary } from '../../schema/family';
import { people } from '../../schema/tables/accounts';
import { answers, questions } from '../../schema/tables/answers';
import { members, messages } from '../../schema/tables/family';
import { loadAuthor } from '../accounts/authors';
import { type AnswerRow, isComplete, isForBook, selectAnswers } from '../answers/answers';
import { progressOf } from '../answers/tallies';
import { tidy } from '../language/tidy';
import { selectPhotos, toPhoto } from '../photos/photos';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { NEUTRAL_QUESTION } from '../questions/follow-ups';
import { recordedSeconds } from '../recordings/recordings';
import type { MemberRow } from './members';
import { questionsFrom } from './messages';

/** All that family may see of her answers passes through this. */
export const isShared: SQL | undefined = and(isComplete, eq(answers.visibility, 'family'));

export async function requireShared({ db }: Services, authorId: string, answerId: string): Promise<AnswerRow> {
  const [answer] = await selectAnswers(db, authorId, and(isShared, eq(answers.id, answerId)));
  if (!answer) throw notFound('Story');
  return answer;
}

function summaryOf(member: MemberRow, authorName: string): CircleSummary {
  return { authorId: member.authorId, authorName, steward: member.steward, digest: member.digestDueAt !== null };
}

export async function listCircles({ db }: Services, personId: string): Promise<CircleSummary[]> {
  const rows = await db
    .select({ member: members, author: people })
    .from(members)
    .innerJoin(people, eq(people.id, members.authorId))
    .where(eq(members.personId, personId));
  return rows.map(({ member, author }) => summaryOf(member, fullName(author)));
}

export async function readCircle(services: Services, member: MemberRow): Promise<Circle> {
  const { db } = services;
  const { authorId } = member;
  const author = await loadAuthor(services, authorId, 'Circle');
  const own = and(eq(messages.authorId, authorId), eq(messages.personId, member.personId ?? ''));
  const [told, asked, pictured, written, tallies] = await db.batch([
    selectAnswers(db, authorId, isShared).orderBy(desc(answers.completedAt)),
    db
      .select({ id: questions.id, sources: questions.sources })
      .from(questions)
      .where(and(eq(questions.authorId, authorId), sql`${questions.sources} != '[]'`)),
    selectPhotos(db, authorId),
    db.select().from(messages).where(own).orderBy(messages.createdAt),
    // Counted afresh, since her own tallies would show that there are stories she keeps to herself.
    db
      .select({ stageId: answers.stageId, completed: count(), updatedAt: max(answers.completedAt) })
      .from(answers)
      .where(and(eq(answers.authorId, authorId), isForBook, ne(answers.origin, 'family')))
      .groupBy(answers.stageId),
  ]);
  const seconds = await recordedSeconds(services, authorId);
  // A follow-up quotes the answers it was drawn from, so it is shown only if they all are.
  const shared = new Set(told.map(({ id }) => id));
  const revealing = new Set(asked.filter(({ sources }) => !sources.every((id) => shared.has(id))).map(({ id }) => id));
  return {
    ...summaryOf(member, fullName(author)),
    progress: progressOf(author, tallies),
    stories: told.map(({ id, stageId, questionId, questionText, text, completedAt, createdAt }) => ({
      id,
      stageId,
      question: revealing.has(questionId) ? NEUTRAL_QUESTION : questionText,
      text: tidy(text, author.language).join('\n\n'),
      toldAt: (completedAt ?? createdAt).toISOString(),
      seconds: seconds.get(id) ?? 0,
      photos: pictured.filter(({ answerId }) => answerId === id).map(toPhoto),
      notes: written
        .filter(({ answerId }) => answerId === id)
        .map((one) => ({ id: one.id, text: one.text, createdAt: one.createdAt.toISOString() })),
    })),
    questions: await questionsFrom(services, authorId, member.personId),
  };
}
