import { and, desc, eq, exists } from 'drizzle-orm';
import type { FamilyQuestion } from '../../schema/family';
import { stageToContinue } from '../../schema/progress';
import type { NewQuestion } from '../../schema/requests/family';
import { STAGE_IDS } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import { messages } from '../../schema/tables/family';
import { questions } from '../../schema/tables/questions';
import { takes } from '../../schema/tables/recordings';
import type { MemberRow } from '../accounts/actor';
import { loadAuthor } from '../accounts/authors';
import { writeAnswer } from '../answers/save';
import { progressOf, selectTallies } from '../answers/tallies';
import { queueMail } from '../mail/outbox';
import { addPhoto } from '../photos/album';
import { cleanJpeg } from '../photos/jpeg';
import { commit, type Statement, violates } from '../platform/database';
import { Refusal } from '../platform/refusal';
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
      from: messages.name,
      question: questions.text,
      skippedAt: questions.skippedAt,
      status: answers.status,
      visibility: answers.visibility,
      recorded: exists(db.select({ id: takes.id }).from(takes).where(eq(takes.answerId, answers.id))).mapWith(Boolean),
    })
    .from(messages)
    .innerJoin(questions, and(eq(questions.authorId, authorId), eq(questions.id, messages.id)))
    .leftJoin(answers, and(eq(answers.authorId, authorId), eq(answers.questionId, messages.id)))
    .where(and(eq(messages.authorId, authorId), personId ? eq(messages.personId, personId) : undefined))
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
