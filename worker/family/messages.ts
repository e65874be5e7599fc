import { and, desc, eq, exists, gt, sql } from 'drizzle-orm';
import { m } from '#messages';
import { type Author, fullName } from '../../schema/accounts';
import type { FamilyQuestion } from '../../schema/family';
import { localeOf } from '../../schema/locales';
import type { NewQuestion } from '../../schema/requests/family';
import { STAGE_IDS } from '../../schema/stages';
import { authors, people } from '../../schema/tables/accounts';
import { answers } from '../../schema/tables/answers';
import { members, messages } from '../../schema/tables/family';
import { questions } from '../../schema/tables/questions';
import { takes } from '../../schema/tables/recordings';
import type { MemberRow } from '../accounts/actor';
import { asHerself } from '../accounts/actor';
import { loadAuthor } from '../accounts/authors';
import { selectAnswers } from '../answers/answers';
import { writeAnswer } from '../answers/save';
import { readStageToContinue } from '../answers/tallies';
import { stillAsked } from '../interview/family-first';
import { queueMailIn } from '../mail/outbox';
import { addPhoto, removePhoto } from '../photos/album';
import { cleanJpeg } from '../photos/jpeg';
import { commit, type Statement, violates } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { type Allowance, requireAllowance, spend } from '../platform/throttle';
import { newId } from '../platform/tokens';
import { storeQuestion, toQuestionRow } from '../questions/questions';
import { translateQuestion } from '../translations/translate';

type Message = Pick<typeof messages.$inferInsert, 'kind' | 'text' | 'answerId' | 'written'>;

/** So that one keen relative cannot crowd out her own questions. */
const MOST_WAITING = 10;
const NEWS = { note: m.family_news_note, question: m.family_news_question, spelling: m.family_news_spelling };

/** For a row of `messages`: the name that its sender goes by now. */
export const nameOfSender = sql<string>`(select trim(first_name || ' ' || last_name) from people where id = messages.person_id)`;

const allowanceOf = ({ id }: MemberRow): Allowance => ({ of: m.too_many_messages, by: id, limit: 60, minutes: 60 });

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
  await spend(services, allowanceOf(member));
  const author = await loadAuthor(services, member.authorId, 'Circle');
  const stored = [
    db.insert(messages).values({ authorId, id, personId: member.personId ?? '', name, createdAt: now(), ...message }),
    ...also,
  ];
  const news = queueMailIn(services, author.locale, () => ({
    id: `family-${authorId}-${now().toISOString().slice(0, 13)}`,
    to: author.email,
    personId: authorId,
    kind: 'family-news',
    subject: NEWS[message.kind]({ name }),
    blocks: [
      m.family_news_hello({ name: author.firstName }),
      `${NEWS[message.kind]({ name })}.`,
      { button: m.family_news_button(), path: '/login?next=/family' },
    ],
  }));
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
      // They read it as they wrote it, and she as it was translated.
      question: personId ? messages.text : questions.text,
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
    throw new Refusal('too_large', m.family_too_many_waiting({ most: MOST_WAITING }));
  }
  // Looked at now, so that a bad photo sends no question.
  for (const size of ['small', 'full'] as const) if (photo) cleanJpeg(photo[size], size);

  const lived = stageId && !author.disabledStages.includes(stageId) ? stageId : undefined;
  const questionStageId = lived ?? (await readStageToContinue(db, author)) ?? STAGE_IDS[0];
  await requireAllowance(services, allowanceOf(member));
  // Before it is stored, so that she never waits on the model and its words never change under her.
  const translated = await translateQuestion(services, author.id, question, author.language);
  const id = `family.${newId()}`;
  const asked = {
    id,
    question: translated ?? question,
    // Stored in English, and `worded` on its way to her.
    prompt: `A question from ${member.name}.${translated ? `\nMachine translation of “${question}”` : ''}`,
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
  if (asked.state !== 'waiting') throw new Refusal('already_done', m.family_question_not_waiting());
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
    .select({
      earlier: messages.reply,
      email: people.email,
      locale: people.locale,
      language: authors.language,
      member: members.id,
      visibility: answers.visibility,
    })
    .from(messages)
    .innerJoin(people, eq(people.id, messages.personId))
    .leftJoin(authors, eq(authors.id, people.id))
    .innerJoin(answers, eq(answers.id, messages.answerId))
    .leftJoin(members, and(eq(members.authorId, author.id), eq(members.personId, messages.personId)))
    .where(which);
  if (!note) throw notFound('Note');
  if (!note.member || note.visibility !== 'family') {
    throw new Refusal('already_done', m.family_reply_unseen());
  }
  const news = queueMailIn(services, localeOf(note.locale ?? note.language), () => ({
    to: note.email,
    personId: author.id,
    kind: 'note-reply',
    subject: m.family_reply_subject({ name: fullName(author) }),
    blocks: [
      m.family_reply_body({ name: author.firstName }),
      { button: m.family_reply_button(), path: `/login?next=/family/${author.id}` },
    ],
  }));
  await commit(db, [db.update(messages).set({ reply }).where(which), ...(note.earlier ? [] : [news])]);
}
