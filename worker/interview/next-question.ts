import type { Author } from '../../schema/accounts';
import { type AskedQuestion, isStaying, type Steer } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import { hasRoom, requireRoom } from '../answers/tallies';
import { rulesFor } from '../language/rules';
import { keepFacts, learnedFrom } from '../people/known';
import { hasModel } from '../platform/ai/model';
import { commit, type Statement, violates } from '../platform/database';
import type { Services } from '../platform/services';
import { continuesStory } from '../questions/follow-ups';
import {
  markSkipped,
  type QuestionRow,
  setAside,
  skipQuestion,
  storeQuestion,
  toQuestionRow,
} from '../questions/questions';
import { sketchTopicOf } from '../questions/sketch';
import { isAvoided, touchesAvoided } from './avoided/rules';
import { decide } from './decide';
import { familyFirst } from './family-first';
import { toneOf, wasAsked } from './follow-up';
import { hearAnswer, isOfThisSitting, justToldIn } from './just-told';
import { ANSWERS_HEARD_AT_ONCE, forget, type HeardAnswer, keepPlace, remember } from './memory';
import { type Notes, readNotes } from './notes';
import { situationOf, toAsked } from './read-situation';
import type { Choice, Situation } from './situation';
import { mustStay } from './staying';

export interface Turn {
  author: Author;
  stageId: StageId;
  skip: boolean;
  /** The one she is skipping. Left out, it is whichever would be shown now. */
  questionId?: string;
  steer?: Steer;
}

const ATTEMPTS = 5;

/** Her family's question if one is waiting, and otherwise the interviewer's. */
export async function nextQuestion(services: Services, turn: Turn, notes: Notes): Promise<AskedQuestion> {
  const { author, stageId } = turn;
  const open = hasRoom(notes.tallies, stageId) ? openIn(notes) : undefined;
  // Her family's question waits while the interviewer stays with her, and when she has asked for another kind.
  const staying = open && isStaying(open.id);
  if (staying || owesReply(services, author, notes, open) || turn.steer === 'more' || turn.steer === 'lighter') {
    const skip = turn.skip && (turn.steer !== undefined || (turn.questionId ?? open?.id) === open?.id);
    if (hasRoom(notes.tallies, stageId)) return interviewerQuestion(services, { ...turn, skip }, notes);
  }
  const fromFamily = familyFirst(notes, open);
  if (!turn.skip) return fromFamily ?? interviewerQuestion(services, turn, notes);

  const skipping = turn.questionId ?? (fromFamily ?? open)?.id;
  if (skipping === open?.id) {
    const next = await interviewerQuestion(services, turn, notes);
    return familyFirst(notes) ?? next;
  }
  const declined = notes.waiting.find(({ row }) => row.id === skipping);
  if (declined) await skipQuestion(services, author.id, declined.row.id);
  const waiting = notes.waiting.filter((one) => one !== declined);
  return nextQuestion(services, { ...turn, skip: false, steer: undefined }, { ...notes, waiting });
}

/** The open question or, if there is none or she skips it, a new one. */
async function interviewerQuestion(services: Services, turn: Turn, firstNotes: Notes): Promise<AskedQuestion> {
  const skipping = turn.skip ? openIn(firstNotes)?.id : undefined;
  let notes = firstNotes;
  for (let attempt = 1; ; attempt++) {
    // If another request has already made her skip, she must not lose a second question to it.
    const skip = turn.skip && openIn(notes)?.id === skipping;
    try {
      return await takeTurn(
        services,
        { ...turn, skip, steer: skip ? turn.steer : undefined },
        notes,
        attempt === 1 && hasModel(services.config),
      );
    } catch (error) {
      // Between the read and the write, another request put a question or an answer was deleted.
      if (!violates(error) || attempt === ATTEMPTS) throw error;
      notes = await readNotes(services.db, turn.author.id, turn.stageId);
    }
  }
}

function unansweredIn({ told, asked }: Notes): QuestionRow[] {
  const answered = new Set(told.map(({ questionId }) => questionId));
  return asked.filter(({ id }) => !answered.has(id)).sort((a, b) => Number(a.askedAt) - Number(b.askedAt));
}

function openIn(notes: Notes): QuestionRow | undefined {
  return unansweredIn(notes).findLast(({ skippedAt }) => !skippedAt);
}

/** Whether she has told something grave since the open question was put. */
function owesReply({ now }: Services, { language }: Author, notes: Notes, open: QuestionRow | undefined): boolean {
  return (
    Number(notes.newest?.completedAt) >= Number(open?.askedAt ?? 0) && mustStay(justToldIn(notes, language, now()))
  );
}

/** As it was put, unless its moment has passed. */
function stillOpen(services: Services, author: Author, notes: Notes, open: QuestionRow): AskedQuestion | undefined {
  if (isAvoided(toAsked(open), notes.avoided) || owesReply(services, author, notes, open)) return undefined;
  if (isOfThisSitting(open.askedAt, services.now())) return toAsked(open);
  const begun = notes.drafted.some(({ id }) => id === open.id);
  return continuesStory(open.id) && !begun ? undefined : toAsked({ ...open, acknowledgement: null });
}

async function takeTurn(services: Services, turn: Turn, notes: Notes, withModel: boolean): Promise<AskedQuestion> {
  const { db, now } = services;
  const { author, stageId } = turn;
  requireRoom(notes.tallies, stageId);
  const open = openIn(notes);
  const standing = open && !turn.skip && stillOpen(services, author, notes, open);
  if (standing) return standing;

  const skipped = unansweredIn(notes)
    .filter(({ skippedAt }) => skippedAt)
    .sort((a, b) => Number(a.skippedAt) - Number(b.skippedAt));
  const rules = rulesFor(author.language).interview;
  const read = rules ? notes.unheard.map((row) => ({ ...row, ...hearAnswer(row, rules) })) : [];
  const learned = Object.fromEntries(read.map((answer) => [answer.id, learnedFrom(answer, answer)]));
  const heard = read
    .filter(({ visibility }) => visibility !== 'private')
    // The sketch runs through her whole life, so nothing in it is a loose end of this stage.
    .map((one) =>
      sketchTopicOf(one.questionId) ? { ...one, mentions: one.mentions.filter(({ tone }) => tone !== 'plain') } : one,
    );
  const situation = situationOf(notes, {
    stageId,
    heard,
    known: { ...notes.known, learned: { ...notes.known.learned, ...learned } },
    dateOfBirth: author.dateOfBirth,
    rules,
    justTold: justToldIn(notes, author.language, now()),
    steer: turn.steer,
    year: now().getUTCFullYear(),
    skipped: open ? [...skipped, open] : skipped,
    skipping: turn.skip || Boolean(open),
  });
  const { choice, noted } = await decide(services, author, situation, withModel);

  const row = { ...toQuestionRow(author.id, choice.question, now()), subject: choice.subject, sources: choice.sources };
  const refused = !continuesStory(row.id) || (turn.skip && turn.steer !== 'more');
  await commit(db, [
    ...(open ? [refused ? markSkipped(db, author.id, open.id, now()) : setAside(db, open, now())] : []),
    storeQuestion(db, row),
    ...noted,
    ...keepFacts(db, author.id, learned),
    ...(rules
      ? updateMemory(services, author.id, notes, heard, situation, choice)
      : [keepPlace(db, author.id, notes.interview?.turn ?? 0, new Date(0), choice.marks)]),
  ]);
  return toAsked(row);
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
  const spent = notes.looseEnds.filter(
    (one) =>
      wasAsked(one, used) || toneOf(one, situation.needingCare) !== 'plain' || touchesAvoided(one.label, notes.avoided),
  );
  const lastChange = Math.max(0, ...notes.tallies.map(({ updatedAt }) => Number(updatedAt)));
  const heardThrough = notes.unheard[ANSWERS_HEARD_AT_ONCE - 1]?.updatedAt ?? new Date(lastChange);
  return [
    ...spent.map((one) => forget(db, one)),
    ...heard.flatMap((answer) => {
      const mentions = answer.mentions.filter((one) => one.tone !== 'plain' || !wasAsked(one, used));
      return remember(db, authorId, { ...answer, mentions });
    }),
    keepPlace(db, authorId, notes.interview?.turn ?? 0, heardThrough, marks),
  ];
}
