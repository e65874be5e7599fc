import { and, eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Question } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import { questions } from '../../schema/tables/answers';
import { findBankQuestion } from '../answers/bank/bank';
import { isEnglish } from '../answers/english/words';
import { type QuestionRow, toQuestion, toQuestionRow } from '../answers/questions';
import { requireRoom } from '../answers/tallies';
import { commit, type Statement, violates } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { chooseQuestion } from './choose';
import { toneOf, wasAsked } from './follow-up';
import { hear } from './listening/hear';
import { ANSWERS_HEARD_AT_ONCE, forget, type HeardAnswer, keepPlace, remember } from './memory';
import { type Notes, readNotes } from './notes';
import type { Choice, Situation } from './situation';

export interface Turn {
  author: Author;
  stageId: StageId;
  skip: boolean;
}

/** The open question or, if there is none or she skips it, a new one. Makes at most one write. */
export async function nextQuestion(services: Services, turn: Turn, notes: Notes): Promise<Question> {
  try {
    return await takeTurn(services, turn, notes);
  } catch (error) {
    // An answer was deleted between the read and the write.
    if (!violates(error)) throw error;
    return takeTurn(services, turn, await readNotes(services.db, turn.author.id, turn.stageId));
  }
}

async function takeTurn(services: Services, turn: Turn, notes: Notes): Promise<Question> {
  const { db, now } = services;
  const { author, stageId, skip } = turn;
  requireRoom(notes.tallies, stageId);
  const told = new Set(notes.told.map(({ questionId }) => questionId));
  const unanswered = notes.asked
    .filter(({ id }) => !told.has(id))
    .sort((a, b) => Number(a.askedAt) - Number(b.askedAt));
  const open = unanswered.findLast(({ skippedAt }) => !skippedAt);
  if (open && !skip) return toQuestion(open);

  const skipped = unanswered
    .filter(({ skippedAt }) => skippedAt)
    .sort((a, b) => Number(a.skippedAt) - Number(b.skippedAt));
  const heard = isEnglish(author.language) ? notes.unheard.map((row) => ({ ...row, ...hear(row.text) })) : [];
  const situation = situationOf(turn, notes, open ? [...skipped, open] : skipped, heard);
  const choice = chooseQuestion(situation);
  if (!choice) throw notFound('Question');

  const row = { ...toQuestionRow(author.id, choice.question, now()), subject: choice.subject, sources: choice.sources };
  const skipping = open && and(eq(questions.authorId, author.id), eq(questions.id, open.id));
  await commit(db, [
    ...(skipping ? [db.update(questions).set({ skippedAt: now() }).where(skipping)] : []),
    db
      .insert(questions)
      .values(row)
      .onConflictDoUpdate({
        target: [questions.authorId, questions.id],
        set: { askedAt: row.askedAt, skippedAt: null },
      }),
    ...(isEnglish(author.language) ? updateMemory(services, author.id, notes, heard, situation, choice) : []),
  ]);
  return choice.question;
}

function situationOf(
  { author, stageId, skip }: Turn,
  notes: Notes,
  skipped: QuestionRow[],
  heard: HeardAnswer[],
): Situation {
  const english = isEnglish(author.language);
  const themes = new Map(notes.asked.map(({ id, theme }) => [id, theme]));
  const recent = notes.latest.map(({ id, visibility, questionText, text }) =>
    english && visibility !== 'private' ? { answerId: id, questionText, ...hear(text) } : null,
  );
  const fresh = heard.flatMap(({ id, stageId, mentions }) =>
    mentions.map((one) => ({ ...one, answerId: id, stageId })),
  );
  // Until the backlog is read, we do not know whom she has lost.
  const caughtUp = english && heard.length < ANSWERS_HEARD_AT_ONCE;
  const justSaid = recent.flatMap((answer) => answer?.mentions ?? []);
  return {
    stageId,
    answered: notes.told
      .filter(({ origin }) => origin !== 'family')
      .map(({ questionId: id, origin }) => ({
        id,
        origin,
        theme: themes.get(id) ?? findBankQuestion(id)?.theme ?? null,
      })),
    skipped: skipped.map(toQuestion),
    justSkipped: skip || Number(skipped.at(-1)?.skippedAt) > Number(notes.told.at(-1)?.completedAt ?? 0),
    recent,
    looseEnds: caughtUp ? [...notes.looseEnds, ...fresh] : [],
    needingCare: [...notes.needingCare, ...fresh, ...justSaid].filter(({ tone }) => tone !== 'plain'),
    used: notes.interview?.used.split(' ') ?? [],
  };
}

function updateMemory(
  { db }: Services,
  authorId: string,
  notes: Notes,
  heard: HeardAnswer[],
  situation: Situation,
  { marks }: Choice,
): Statement[] {
  const used = [...situation.used, ...marks];
  // Loose ends that can never be asked would otherwise crowd out those that can.
  const spent = notes.looseEnds.filter((one) => wasAsked(one, used) || toneOf(one, situation.needingCare) !== 'plain');
  const lastChange = Math.max(0, ...notes.tallies.map(({ updatedAt }) => Number(updatedAt)));
  const heardThrough = notes.unheard[ANSWERS_HEARD_AT_ONCE - 1]?.updatedAt ?? new Date(lastChange);
  return [
    ...spent.map((one) => forget(db, one)),
    ...heard.flatMap((answer) => {
      const mentions = answer.mentions.filter((one) => one.tone !== 'plain' || !wasAsked(one, used));
      return remember(db, authorId, { ...answer, mentions });
    }),
    keepPlace(db, authorId, heardThrough, marks),
  ];
}
