import type { Author } from '../../schema/accounts';
import type { AskedQuestion } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import { hasRoom, requireRoom } from '../answers/tallies';
import { rulesFor } from '../language/rules';
import { hasModel } from '../platform/ai/model';
import { commit, type Statement, violates } from '../platform/database';
import type { Services } from '../platform/services';
import { markSkipped, type QuestionRow, skipQuestion, storeQuestion, toQuestionRow } from '../questions/questions';
import { isAvoided, touchesAvoided } from './avoided/rules';
import { chooseQuestion } from './choose';
import { familyFirst } from './family-first';
import { toneOf, wasAsked } from './follow-up';
import { ANSWERS_HEARD_AT_ONCE, forget, type HeardAnswer, keepPlace, remember } from './memory';
import { consultModel } from './model/consult';
import { type Notes, readNotes } from './notes';
import { situationOf, toAsked } from './read-situation';
import type { Choice, Situation } from './situation';

export interface Turn {
  author: Author;
  stageId: StageId;
  skip: boolean;
  /** The one she is skipping. Left out, it is whichever would be shown now. */
  questionId?: string;
}

const ATTEMPTS = 5;

/** Her family's question if one is waiting, and otherwise the interviewer's. */
export async function nextQuestion(services: Services, turn: Turn, notes: Notes): Promise<AskedQuestion> {
  const { author, stageId } = turn;
  const open = hasRoom(notes.tallies, stageId) ? openIn(notes) : undefined;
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
  return nextQuestion(services, { ...turn, skip: false }, { ...notes, waiting });
}

/** The open question or, if there is none or she skips it, a new one. */
async function interviewerQuestion(services: Services, turn: Turn, firstNotes: Notes): Promise<AskedQuestion> {
  const skipping = turn.skip ? openIn(firstNotes)?.id : undefined;
  let notes = firstNotes;
  for (let attempt = 1; ; attempt++) {
    // If another request has already made her skip, she must not lose a second question to it.
    const skip = turn.skip && openIn(notes)?.id === skipping;
    try {
      return await takeTurn(services, { ...turn, skip }, notes, attempt === 1 && hasModel(services.config));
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

async function takeTurn(services: Services, turn: Turn, notes: Notes, withModel: boolean): Promise<AskedQuestion> {
  const { db, now } = services;
  const { author, stageId } = turn;
  requireRoom(notes.tallies, stageId);
  const open = openIn(notes);
  if (open && !turn.skip && !isAvoided(toAsked(open), notes.avoided)) return toAsked(open);

  const skipped = unansweredIn(notes)
    .filter(({ skippedAt }) => skippedAt)
    .sort((a, b) => Number(a.skippedAt) - Number(b.skippedAt));
  const rules = rulesFor(author.language).interview;
  const heard = rules ? notes.unheard.map((row) => ({ ...row, ...rules.hear(row.text) })) : [];
  const situation = situationOf(notes, {
    stageId,
    heard,
    rules,
    skipped: open ? [...skipped, open] : skipped,
    skipping: turn.skip || Boolean(open),
  });
  const fromModel = withModel ? await consultModel(services, author, situation) : undefined;
  const choice = fromModel?.choice ?? chooseQuestion(situation);

  const row = { ...toQuestionRow(author.id, choice.question, now()), subject: choice.subject, sources: choice.sources };
  await commit(db, [
    ...(open ? [markSkipped(db, author.id, open.id, now())] : []),
    storeQuestion(db, row),
    ...(fromModel?.noted ?? []),
    ...(rules
      ? updateMemory(services, author.id, notes, heard, situation, choice)
      : [keepPlace(db, author.id, notes.interview?.turn ?? 0, new Date(0), [])]),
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
