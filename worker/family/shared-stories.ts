import { and, count, desc, eq, max, notInArray, sql } from 'drizzle-orm';
import { fullName } from '../../schema/accounts';
import { NEUTRAL_QUESTION, UNCOUNTED_ORIGINS } from '../../schema/answers';
import type { Circle, CircleSummary } from '../../schema/family';
import { may } from '../../schema/plans';
import { people } from '../../schema/tables/accounts';
import { answers } from '../../schema/tables/answers';
import { members, messages } from '../../schema/tables/family';
import { questions } from '../../schema/tables/questions';
import { type Actor, asBook, type MemberRow } from '../accounts/actor';
import { selectAnswers, visibleTo } from '../answers/answers';
import { languageOf } from '../answers/language';
import { progressOf } from '../answers/tallies';
import { sharedTranslations } from '../book/bilingual/for-family';
import { tidy } from '../language/tidy';
import { selectPhotos, toPhoto } from '../photos/photos';
import type { Database } from '../platform/database';
import type { Services } from '../platform/services';
import { recordedSeconds } from '../recordings/recordings';
import { questionsFrom } from './messages';

function summaryOf(member: MemberRow, authorName: string): CircleSummary {
  const { authorId, steward, helper, mayOrder } = member;
  return { authorId, authorName, steward, helper, mayOrder, digest: member.digestDueAt !== null };
}

export async function listCircles({ db }: Services, personId: string): Promise<CircleSummary[]> {
  const rows = await db
    .select({ member: members, author: people })
    .from(members)
    .innerJoin(people, eq(people.id, members.authorId))
    .where(eq(members.personId, personId));
  return rows.map(({ member, author }) => summaryOf(member, fullName(author)));
}

/** Counted afresh, since her own tallies would show that there are stories she keeps to herself. */
export function selectSharedTallies(db: Database, authorId: string) {
  return db
    .select({ stageId: answers.stageId, completed: count(), updatedAt: max(answers.completedAt) })
    .from(answers)
    .where(and(visibleTo(asBook(authorId)), notInArray(answers.origin, UNCOUNTED_ORIGINS)))
    .groupBy(answers.stageId);
}

export async function readCircle(services: Services, actor: Actor, member: MemberRow): Promise<Circle> {
  const { db } = services;
  const { authorId, author } = actor;
  const own = and(eq(messages.authorId, authorId), eq(messages.personId, member.personId ?? ''));
  const [told, asked, pictured, written, tallies] = await db.batch([
    selectAnswers(db, actor).orderBy(desc(answers.completedAt)),
    db
      .select({ id: questions.id, sources: questions.sources })
      .from(questions)
      .where(and(eq(questions.authorId, authorId), sql`${questions.sources} != '[]'`)),
    selectPhotos(db, actor),
    db.select().from(messages).where(own).orderBy(messages.createdAt),
    selectSharedTallies(db, authorId),
  ]);
  const [seconds, translations] = await Promise.all([
    recordedSeconds(services, authorId),
    sharedTranslations(services, actor),
  ]);
  // A follow-up quotes the answers it was drawn from, so it is shown only if they all are.
  const shared = new Set(told.map(({ id }) => id));
  const revealing = new Set(asked.filter(({ sources }) => !sources.every((id) => shared.has(id))).map(({ id }) => id));
  return {
    ...summaryOf(member, fullName(author)),
    hasBook: may(author, 'book'),
    progress: progressOf(author, tallies),
    stories: told.map(({ id, stageId, questionId, questionText, completedAt, createdAt, ...given }) => ({
      id,
      stageId,
      question: revealing.has(questionId) ? NEUTRAL_QUESTION : questionText,
      text: tidy(given, languageOf(given, author)).join('\n\n'),
      translation: translations.get(id),
      toldAt: (completedAt ?? createdAt).toISOString(),
      seconds: seconds.get(id) ?? 0,
      photos: pictured.filter(({ answerId }) => answerId === id).map(toPhoto),
      notes: written
        .filter(({ answerId }) => answerId === id)
        .map((one) => ({ id: one.id, text: one.text, reply: one.reply, createdAt: one.createdAt.toISOString() })),
    })),
    questions: await questionsFrom(services, authorId, member.personId),
    spellings: written.flatMap(({ id, written: was, text, outcome }) =>
      was ? { id, written: was, suggested: text, state: outcome ?? 'waiting' } : [],
    ),
  };
}
