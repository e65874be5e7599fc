import { and, count, desc, eq, getTableColumns, isNull, ne, sql } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { DAY, later } from '../../schema/calendar';
import type { Family } from '../../schema/family';
import type { Respelling } from '../../schema/requests/names';
import { answers } from '../../schema/tables/answers';
import { members, messages, stewardActions } from '../../schema/tables/family';
import { wordDeed } from '../accounts/deed-wording';
import { giversOf } from '../billing/gifts';
import { listChanges } from '../book/editing/history';
import { touchesAvoided } from '../interview/avoided/rules';
import { selectAvoided } from '../interview/avoided/topics';
import type { Statement } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { countWaitingVoices } from '../voices/voices';
import { listHelperActions } from './helpers';
import { INVITATION_DAYS } from './members';
import { nameOfSender, questionsFrom } from './messages';

const SHOWN = 200;

const OWN = { name: sql`trim(first_name || ' ' || last_name)`, email: sql`people.email` };

/** Someone who has joined goes by her own name and address, and not by those on the invitation. */
const ownOr = (field: keyof typeof OWN) =>
  sql<string>`coalesce((select ${OWN[field]} from people where people.id = members.person_id), ${members[field]})`.as(
    field,
  );

export async function readFamily(services: Services, author: Author): Promise<Family> {
  const { db } = services;
  const [[circle, written, actions], givers, asked, avoided, helperActions] = await Promise.all([
    db.batch([
      db
        .select({ ...getTableColumns(members), name: ownOr('name'), email: ownOr('email') })
        .from(members)
        .where(eq(members.authorId, author.id))
        .orderBy(members.invitedAt),
      db
        .select({
          id: messages.id,
          kind: messages.kind,
          from: nameOfSender.as('sender'),
          reply: messages.reply,
          answerId: messages.answerId,
          text: messages.text,
          written: messages.written,
          createdAt: messages.createdAt,
          read: messages.read,
          question: answers.questionText,
        })
        .from(messages)
        .leftJoin(answers, eq(answers.id, messages.answerId))
        .where(and(eq(messages.authorId, author.id), ne(messages.kind, 'question'), isNull(messages.outcome)))
        .orderBy(desc(messages.createdAt))
        .limit(SHOWN),
      db
        .select()
        .from(stewardActions)
        .where(and(eq(stewardActions.authorId, author.id), isNull(stewardActions.helped)))
        .orderBy(desc(stewardActions.createdAt))
        .limit(SHOWN),
    ]),
    giversOf(services, author.id),
    questionsFrom(services, author.id),
    selectAvoided(db, author.id),
    listHelperActions(services, author.id),
  ]);
  const made = actions.some(({ changeId }) => changeId) ? await listChanges(services, author) : [];
  return {
    members: circle.map(({ id, name, email, personId, steward, helper, invitedAt }) => ({
      id,
      name,
      email,
      joined: personId !== null,
      expired: personId === null && later(invitedAt, INVITATION_DAYS * DAY) <= services.now(),
      steward,
      helper,
    })),
    givers: givers.filter(({ email }) => email !== author.email && !circle.some((member) => member.email === email)),
    notes: written.flatMap(({ id, answerId, question, from, text, createdAt, read, reply }) =>
      answerId
        ? { id, answerId, question: question ?? '', from, text, createdAt: createdAt.toISOString(), read, reply }
        : [],
    ),
    questions: asked
      .filter(({ state }) => state === 'waiting')
      .map((one) => ({ ...one, heldBack: touchesAvoided(one.question, avoided) })),
    spellings: written.flatMap(({ id, from, written: was, text }) =>
      was ? { id, from, written: was, suggested: text } : [],
    ),
    stewardActions: actions.map(({ name, action, createdAt, changeId }) => ({
      by: name,
      action: wordDeed(action),
      at: createdAt.toISOString(),
      change: made.find(({ id }) => id === changeId),
    })),
    helperActions,
  };
}

function unread(authorId: string) {
  return and(eq(messages.authorId, authorId), eq(messages.read, false));
}

export async function countUnread(services: Services, authorId: string): Promise<number> {
  const [written, recollections] = await Promise.all([
    services.db.select({ unread: count() }).from(messages).where(unread(authorId)).get(),
    countWaitingVoices(services, authorId),
  ]);
  return (written?.unread ?? 0) + recollections;
}

export async function markRead({ db }: Services, authorId: string): Promise<void> {
  await db.update(messages).set({ read: true }).where(unread(authorId));
}

export async function dismiss({ db }: Services, authorId: string, id: string): Promise<void> {
  const which = (kind: 'note' | 'spelling') =>
    and(eq(messages.authorId, authorId), eq(messages.id, id), eq(messages.kind, kind));
  const done = await db.batch([
    db.delete(messages).where(which('note')),
    // It is kept, so that its sender learns what became of it.
    db
      .update(messages)
      .set({ outcome: 'declined', read: true })
      .where(and(which('spelling'), isNull(messages.outcome))),
  ]);
  if (done.every(({ meta }) => meta.changes === 0)) throw notFound('Note');
}

/** A suggestion that she has acted on is no longer on offer. */
export function acceptSpelling({ db }: Services, authorId: string, { from, to }: Respelling): Statement {
  const same = and(sql`${messages.written} = ${from} collate nocase`, eq(messages.text, to));
  return db
    .update(messages)
    .set({ outcome: 'used', read: true })
    .where(and(eq(messages.authorId, authorId), eq(messages.kind, 'spelling'), same));
}
