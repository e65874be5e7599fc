import { and, desc, eq, exists, gt, sql } from 'drizzle-orm';
import { type Author, fullName } from '../../schema/accounts';
import type { FamilyQuestion } from '../../schema/family';
import { stageToContinue } from '../../schema/progress';
import type { NewQuestion } from '../../schema/requests/family';
import { STAGE_IDS } from '../../schema/stages';
import { people } from '../../schema/tables/accounts';
import { answers } from '../../schema/tables/answers';
import { members, messages } from '../../schema/tables/family';
import { questions } from '../../schema/tables/questions';
import { takes } from '../../schema/tables/recordings';
import type { MemberRow } from '../accounts/actor';
import { asHerself } from '../accounts/actor';
import { loadAuthor } from '../accounts/authors';
import { selectAnswers } from '../answers/answers';
import { writeAnswer } from '../answers/save';
import { progressOf, selectTallies } from '../answers/tallies';
import { stillAsked } from '../interview/family-first';
import { queueMail } from '../mail/outbox';
import { addPhoto, removePhoto } from '../photos/album';
import { cleanJpeg } from '../photos/jpeg';
import { commit, type Statement, violates } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { spend } from '../platform/throttle';
import { newId } from '../platform/tokens';
import { storeQuestion, toQuestionRow } from '../questions/questions';

type Message = Pick<typeof messages.$inferInsert, 'kind' | 'text' | 'answerId' | 'written'>;

/** So that one keen relative cannot crowd out her own questions. */
const MOST_WAITING = 10;
const NEWS = {
  note: 'left a note on one of your stories',
  question: 'sent you a question',
  spelling: 'suggested a spelling',
};

/** For a row of `messages`: the name that its sender goes by now. */
export const nameOfSender = sql<string>`(select trim(first_name || ' ' || last_name) from people where id = messages.person_id)`;

/** Stores what a member wrote, and tells her: by one email an hour at most, however much arrives. */
export async function writeTo(
  services: Services,
  member: MemberRow,
  message: Message,
  id = newId(),
  also: Statement[] = [],
): Promise<string> {
  const { db, now } = services;
  const { authorId, name } = member;
  await spend(services, { of: 'messages', by: member.id, limit: 60, minutes: 60 });
  const author = await loadAuthor(services, member.authorId, 'Circle');
  const stored = [
    db.insert(messages).values({ authorId, id, personId: member.personId ?? '', name, createdAt: now(), ...message }),
    ...also,
  ];
  const news = queueMail(services, {
    id: `family-${authorId}-${now().toISOString().slice(0, 13)}`,
    to: author.email,
    personId: authorId,
    kind: 'family-news',
    subject: `${name} has ${NEWS[message.kind]}`,
    blocks: [
      `Hello ${author.firstName},`,
      `${name} has ${NEWS[message.kind]}.`,
      { button: 'See It', path: '/login?next=/family' },
    ],
  });
  await commit(db, [...stored, news]).catch((error: unknown) => {
    if (!violates(error, 'outbox.id')) throw error;
    return commit(db, stored);
  });
  return id;
}

/** With a person, only that person's. An answer that is not shared with family looks to them like a pass. */
export async function questionsFrom(
  { db }: Services,
  authorId: string,
  personId?: string | null,
): Promise<FamilyQuestion[]> {
  const rows = await db
    .select({
      id: messages.id,
      stageId: questions.stageId,
      from: nameOfSender,
      photoId: sql<string | null>`(select id from photos where answer_id = ${answers.id})`,
      question: questions.text,
      skippedAt: questions.skippedAt,
      status: answers.status,
      visibility: answers.visibility,
      recorded: exists(db.select({ id: takes.id }).from(takes).where(eq(takes.answerId, answers.id))).mapWith(Boolean),
    })
    .from(messages)
    .innerJoin(questions, and(eq(questions.authorId, authorId), eq(questions.id, messages.id)))
    .leftJoin(answers, and(eq(answers.authorId, authorId), eq(answers.questionId, messages.id)))
    .where(and(eq(messages.authorId, authorId), stillAsked, personId ? eq(messages.personId, personId) : undefined))
    .orderBy(desc(messages.createdAt));
  return rows.map(({ skippedAt, status, visibility, recorded, ...question }) => {
    if (status === 'complete') return { ...question, state: visibility === 'family' ? 'answered' : 'passed' };
    // If she went on from it with her voice kept, she has not declined: only the words are wanting.
    return { ...question, state: skippedAt && !recorded ? 'passed' : 'waiting' };
  });
}

/** A photo goes on a draft of the answer, so that it is in her book once she has answered. */
export async function sendQuestion(
  services: Services,
  member: MemberRow,
  { question, stageId }: NewQuestion,
  photo?: { small: Uint8Array; full: Uint8Array },
): Promise<string> {
  const { db, now } = services;
  const author = await loadAuthor(services, member.authorId, 'Circle');
  const waiting = (await questionsFrom(services, author.id, member.personId)).filter(
    ({ state }) => state === 'waiting',
  );
  if (waiting.length >= MOST_WAITING) {
    throw new Refusal('too_large', `You have ${MOST_WAITING} questions waiting. Please let some be answered first.`);
  }
  // Looked at now, so that a bad photo sends no question.
  for (const size of ['small', 'full'] as const) if (photo) cleanJpeg(photo[size], size);

  const lived = stageId && !author.disabledStages.includes(stageId) ? stageId : undefined;
  const questionStageId =
    lived ?? stageToContinue(progressOf(author, await selectTallies(db, author.id)))?.id ?? STAGE_IDS[0];
  const id = `family.${newId()}`;
  const asked = {
    id,
    question,
    prompt: `A question from ${member.name}.`,
    order: 0,
    questionStageId,
    origin: 'family' as const,
    theme: null,
  };
  await writeTo(services, member, { kind: 'question', text: question }, id, [
    storeQuestion(db, toQuestionRow(author.id, asked, now())),
  ]);
  if (photo) {
    const draft = await writeAnswer(services, author, { questionId: id }, { status: 'recording' });
    await addPhoto(services, author.id, draft.id, photo);
  }
  return id;
}

/** The question's own row stays, since she may be speaking her answer at this moment. */
export async function withdrawQuestion(services: Services, member: MemberRow, id: string): Promise<void> {
  const { db } = services;
  const { authorId } = member;
  const asked = (await questionsFrom(services, authorId, member.personId)).find((one) => one.id === id);
  if (!asked) throw notFound('Question');
  if (asked.state !== 'waiting') throw new Refusal('already_done', 'This question is no longer waiting.');
  const [begun] = await selectAnswers(
    db,
    asHerself(authorId),
    and(eq(answers.questionId, id), gt(answers.characters, 0)),
  );
  if (asked.photoId && !begun) await removePhoto(services, authorId, asked.photoId);
  await db.delete(messages).where(and(eq(messages.authorId, authorId), eq(messages.id, id)));
}

/** The letter quotes nothing, since mail cannot be taken back. */
export async function replyToNote(services: Services, author: Author, id: string, reply: string): Promise<void> {
  const { db } = services;
  const which = and(eq(messages.authorId, author.id), eq(messages.id, id), eq(messages.kind, 'note'));
  const [note] = await db
    .select({ earlier: messages.reply, email: people.email, member: members.id, visibility: answers.visibility })
    .from(messages)
    .innerJoin(people, eq(people.id, messages.personId))
    .innerJoin(answers, eq(answers.id, messages.answerId))
    .leftJoin(members, and(eq(members.authorId, author.id), eq(members.personId, messages.personId)))
    .where(which);
  if (!note) throw notFound('Note');
  if (!note.member || note.visibility !== 'family') {
    throw new Refusal('already_done', 'They can no longer open this story, so they would not see your reply.');
  }
  const news = queueMail(services, {
    to: note.email,
    personId: author.id,
    kind: 'note-reply',
    subject: `${fullName(author)} has replied to your note`,
    blocks: [
      `${author.firstName} has replied to your note.`,
      { button: 'Read the Reply', path: `/login?next=/family/${author.id}` },
    ],
  });
  await commit(db, [db.update(messages).set({ reply }).where(which), ...(note.earlier ? [] : [news])]);
}
