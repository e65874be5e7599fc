// Which answer a turn belongs to, and those that wait to be accepted.

import { and, asc, eq, ne, sum } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Question } from '../../schema/answers';
import { NEUTRAL_QUESTION } from '../../schema/answers';
import { splitCommands } from '../../schema/commands';
import type { HeldAnswer } from '../../schema/phone';
import { shownQuestion } from '../../schema/stored-questions';
import { answers } from '../../schema/tables/answers';
import { calls, callTurns } from '../../schema/tables/phone';
import { takes } from '../../schema/tables/recordings';
import { hasWords } from '../../schema/transcript';
import { SOUND } from '../../schema/voice';
import { type Actor, asHerself } from '../accounts/actor';
import { type AnswerRow, selectAnswers } from '../answers/answers';
import { giveQuestion } from '../answers/give-question';
import { writeAnswer } from '../answers/save';
import { setVisibility } from '../answers/visibility';
import type { Database } from '../platform/database';
import { notFound, refusedAs } from '../platform/refusal';
import type { Services } from '../platform/services';
import { questionFrom, selectQuestion } from '../questions/questions';
import { worded } from '../questions/wording';
import { handOverTake } from '../recordings/hand-over';
import { phrasesOf } from '../recordings/late-words';
import { takesOf } from '../recordings/takes';
import { type Turn, turnsOf } from './turns';

type Draft = Pick<AnswerRow, 'id' | 'questionId'>;

async function isUnbegun(db: Database, authorId: string, questionId: string): Promise<boolean> {
  const [answer] = await selectAnswers(db, asHerself(authorId), eq(answers.questionId, questionId));
  return !answer || (answer.characters === 0 && (await takesOf(db, authorId, answer.id)).length === 0);
}

/**
 * The answer to its question, unless she has begun that on a screen or the caller may not be her. It then makes a story
 * beside that, so that a call never adds to words that it did not bring.
 */
export async function draftFor(services: Services, author: Author, turn: Turn, apart: boolean): Promise<Draft> {
  const { db } = services;
  const kin = (await turnsOf(db, turn.callId)).filter(({ story, answerId }) => story === turn.story && answerId);
  const known = kin.find(({ number }) => number === turn.number) ?? kin.at(-1);
  const [earlier] = apart ? [] : await selectAnswers(db, asHerself(author.id), eq(answers.id, known?.answerId ?? ''));
  if (earlier) return earlier;

  const asked = questionFrom(await selectQuestion(db, author.id, turn.questionId), turn.questionId);
  const kept = (one: Question): string => (one.origin === 'bank' ? worded(one, author.language) : one).question;
  const beside: Question = {
    id: `phone.${turn.callId}.${apart ? turn.number : turn.story}`,
    // A follow-up quotes an answer, and only its own row is erased with that.
    question: asked && asked.origin !== 'follow-up' ? kept(asked) : NEUTRAL_QUESTION,
    prompt: '',
    order: asked?.order ?? 0,
    questionStageId: turn.stageId,
    origin: asked?.origin ?? 'follow-up',
    theme: null,
  };
  const begin = (question: Question): Promise<Draft> =>
    writeAnswer(services, author, { questionId: question.id, question }, { status: 'recording' });
  const isHers = asked && !apart && !turn.held && (await isUnbegun(db, author.id, asked.id));
  return begin(isHers ? asked : beside).catch((error: unknown) => {
    if (!refusedAs(error, 'stage_complete')) throw error;
    // Her family's questions take none of a stage's places.
    return begin({ ...beside, origin: 'family' });
  });
}

function selectHeld(db: Database, { authorId, member }: Actor, id?: string) {
  const waits = and(eq(callTurns.held, true), eq(answers.status, 'recording'), id ? eq(answers.id, id) : undefined);
  return db
    .select({ answer: answers, turn: callTurns })
    .from(calls)
    .innerJoin(callTurns, eq(callTurns.callId, calls.id))
    .innerJoin(answers, eq(answers.id, callTurns.answerId))
    .where(and(eq(calls.authorId, authorId), waits, member && ne(answers.visibility, 'private')))
    .groupBy(answers.id)
    .orderBy(asc(answers.createdAt));
}

export async function listHeld({ db }: Services, actor: Actor): Promise<HeldAnswer[]> {
  const held = await selectHeld(db, actor);
  if (held.length === 0) return [];
  const lengths = await db
    .select({ answerId: takes.answerId, bytes: sum(takes.bytes).mapWith(Number) })
    .from(takes)
    .where(eq(takes.authorId, actor.authorId))
    .groupBy(takes.answerId);
  return held.map(({ answer: { id, questionText, text, createdAt } }) => ({
    id,
    question: shownQuestion(questionText),
    text,
    seconds: (lengths.find(({ answerId }) => answerId === id)?.bytes ?? 0) / SOUND.bytesPerSecond,
    at: createdAt.toISOString(),
  }));
}

export async function requireHeld(db: Database, actor: Actor, id: string): Promise<{ answer: AnswerRow; turn: Turn }> {
  const [held] = await selectHeld(db, actor, id);
  if (!held) throw notFound('Answer');
  return held;
}

/** A finished answer obeys "Keep that private" by itself. One that waits must not be shown to her helper meanwhile. */
export async function keepPrivateIfAsked(services: Services, author: Author, answerId: string): Promise<void> {
  const { db } = services;
  for (const take of await takesOf(db, author.id, answerId)) {
    const said = (await phrasesOf(db, take)).map(({ text }) => text ?? '');
    if (splitCommands(said, take.cue).commands.includes('private'))
      await setVisibility(services, { ...asHerself(author.id), author }, answerId, 'private');
  }
}

/** If it has no words yet, it is finished when they come. */
export async function acceptHeld(services: Services, actor: Actor, id: string): Promise<void> {
  const { db } = services;
  const { author } = actor;
  const { answer, turn } = await requireHeld(db, actor, id);
  await giveQuestion(db, answer, turn.questionId);
  for (const take of await takesOf(db, author.id, id)) {
    if (take.handedOverBy) await handOverTake(services, author, take, { ...take, done: true });
  }
  await writeAnswer(
    services,
    author,
    { answerId: id },
    { status: 'recording', rework: ({ text, status }) => ({ text, status: hasWords(text) ? 'complete' : status }) },
  );
  await db
    .update(callTurns)
    .set({ held: false })
    .where(and(eq(callTurns.callId, turn.callId), eq(callTurns.story, turn.story)));
}
