import { and, asc, eq } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../../schema/accounts';
import type { TopicToAvoid } from '../../../schema/requests/interview';
import { authors } from '../../../schema/tables/accounts';
import { avoidedTopics } from '../../../schema/tables/interview';
import { THEME_LABELS, type Theme } from '../../../schema/themes';
import type { Database, Statement } from '../../platform/database';
import { notFound, Refusal } from '../../platform/refusal';
import { replaceRows } from '../../platform/rows';
import type { Services } from '../../platform/services';
import { hashToken, newId } from '../../platform/tokens';
import { questionFrom, selectQuestion } from '../../questions/questions';
import { worded } from '../../questions/wording';
import type { Avoided } from './rules';

/** Every one goes into a model's prompt. Themes and the bank's questions are limited by their own number. */
export const MOST_SUBJECTS = 50;

/** A theme is named in the language that she reads now. */
const shown = (list: Avoided[]): Avoided[] =>
  list.map((one) => (one.kind === 'theme' ? { ...one, label: THEME_LABELS[one.value as Theme]() } : one));

export const listAvoided = async (db: Database, authorId: string): Promise<Avoided[]> =>
  shown(await selectAvoided(db, authorId));

export function selectAvoided(db: Database, authorId: string) {
  const { id, kind, value, label, createdAt } = avoidedTopics;
  return db
    .select({ id, kind, value, label })
    .from(avoidedTopics)
    .where(eq(avoidedTopics.authorId, authorId))
    .orderBy(asc(createdAt));
}

/** Her list for judging a question by, which depends on her language. */
export function selectRuledOut(db: Database, authorId: string) {
  const { id, kind, value, label, createdAt } = avoidedTopics;
  return db
    .select({ id, kind, value, label, language: authors.language })
    .from(avoidedTopics)
    .innerJoin(authors, eq(authors.id, avoidedTopics.authorId))
    .where(eq(avoidedTopics.authorId, authorId))
    .orderBy(asc(createdAt));
}

async function labelOf(db: Database, author: Author, { kind, value }: TopicToAvoid): Promise<string> {
  if (kind === 'theme') return THEME_LABELS[value]();
  if (kind === 'subject') return value;
  const question = questionFrom(await selectQuestion(db, author.id, value), value);
  // A follow-up's words must go with the answer it quotes, and once skipped it never returns anyway.
  if (question?.origin !== 'bank') throw notFound('Question');
  return worded(question, author.language).question;
}

/** Returns her whole list. Adding a topic twice is the same as adding it once. */
export async function addAvoided({ db, now }: Services, author: Author, topic: TopicToAvoid): Promise<Avoided[]> {
  const authorId = author.id;
  const [label, before] = await Promise.all([labelOf(db, author, topic), selectAvoided(db, authorId)]);
  const same = before.find(
    ({ kind, value }) => kind === topic.kind && value.toLowerCase() === topic.value.toLowerCase(),
  );
  const hash = hashToken(`${topic.kind} ${topic.value.toLowerCase()}`).slice(0, 16);
  // A name that she has corrected keeps the id of its old spelling.
  const id = same?.id ?? (before.some((one) => one.id === hash) ? newId() : hash);
  const others = before.filter((one) => one.kind === 'subject' && one.id !== id);
  if (topic.kind === 'subject' && others.length >= MOST_SUBJECTS) {
    throw new Refusal('invalid_input', m.avoided_topics_your_list_can({ mostSubjects: MOST_SUBJECTS }));
  }
  const [, after] = await db.batch([
    db
      .insert(avoidedTopics)
      .values({ ...topic, authorId, id, label, createdAt: now() })
      .onConflictDoNothing(),
    selectAvoided(db, authorId),
  ]);
  return shown(after);
}

export async function removeAvoided({ db }: Services, authorId: string, id: string): Promise<Avoided[]> {
  const [removed, after] = await db.batch([
    db.delete(avoidedTopics).where(and(eq(avoidedTopics.authorId, authorId), eq(avoidedTopics.id, id))),
    selectAvoided(db, authorId),
  ]);
  if (removed.meta.changes === 0) throw notFound('Topic');
  return shown(after);
}

type AvoidedRow = typeof avoidedTopics.$inferSelect;

export function respellAvoided(
  db: Database,
  authorId: string,
  old: AvoidedRow[],
  corrected: AvoidedRow[],
): Statement[] {
  return replaceRows(db, avoidedTopics, authorId, old, corrected);
}
