import { and, eq, inArray } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { type Answer, isCounted, type Question, type Visibility } from '../../schema/answers';
import { MAX_STORY_CHARACTERS } from '../../schema/limits';
import { answers, revisions } from '../../schema/tables/answers';
import { type Actor, asHerself, helperIdOf, linkLimited } from '../accounts/actor';
import { noteFinished, requireFinishedHere } from '../accounts/sessions';
import { commit, type Database, type Reading, read, reading, type Statement, violates } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { questionFrom, selectQuestion } from '../questions/questions';
import { worded } from '../questions/wording';
import { type AnswerRow, selectAnswers, shownTo } from './answers';
import { startChapterIfDue } from './auto-chapter';
import { languageOf } from './language';
import { audienceOf, happenedIn } from './placing';
import { recount, requireRoom, selectTallies, type Tally } from './tallies';
import { judgeWrite, languageAfter, type Write } from './write-rules';

/** An answer is named by its own id, or by its question, in which case it need not exist yet. */
export type Target = { answerId: string } | { questionId: string; question?: Question; audience?: Visibility };

/** All that a save needs to know, read in one round trip. */
export interface BeforeSave {
  target: Target;
  write: Write;
  answer: AnswerRow | undefined;
  question: Question | undefined;
  tallies: Tally[];
  /** Set if this `writeId` has been here before. */
  earlier: { revision: number | null } | undefined;
}

export function beforeSave(db: Database, authorId: string, target: Target, write: Write): Reading<BeforeSave> {
  const questionId = 'questionId' in target ? target.questionId : undefined;
  const which = 'answerId' in target ? eq(answers.id, target.answerId) : eq(answers.questionId, target.questionId);
  const answerId = db
    .select({ id: answers.id })
    .from(answers)
    .where(and(eq(answers.authorId, authorId), which));
  const sameWrite = and(inArray(revisions.answerId, answerId), eq(revisions.writeId, write.writeId ?? ''));
  const queries = [
    selectAnswers(db, asHerself(authorId), which),
    selectTallies(db, authorId),
    db
      .select({ revision: revisions.revision })
      .from(revisions)
      .where(and(eq(revisions.authorId, authorId), sameWrite)),
    ...(questionId ? [selectQuestion(db, authorId, questionId)] : []),
  ] as const;
  return reading(queries, ([[answer], tallies, [earlier], asked]) => {
    return {
      target,
      write,
      answer,
      question: ('question' in target && target.question) || (asked && questionFrom(asked, questionId ?? '')),
      tallies,
      earlier,
    };
  });
}

/** A helper writes only in what they began, or where nothing has been said. */
export function mayWrite(helperId: string, answer: AnswerRow): boolean {
  if (answer.visibility === 'private' || answer.origin === 'brought') return false;
  return answer.helperId === helperId || (answer.status === 'recording' && answer.text === '');
}

const ATTEMPTS = 25;

/** Resolves only once D1 has the words. */
export async function saveAnswer(services: Services, actor: Actor, before: BeforeSave): Promise<Answer> {
  const { author } = actor;
  for (let attempt = 1, known = before; ; attempt++) {
    try {
      return shownTo(actor, await applyWrite(services, actor, known));
    } catch (error) {
      // A broken constraint means that another write got in between: judge this one again against that.
      if (!violates(error) || attempt === ATTEMPTS) throw error;
      known = await read(services.db, beforeSave(services.db, author.id, before.target, before.write));
    }
  }
}

/** For a write that the server makes for her, where no session is being checked. */
export async function writeAnswer(services: Services, author: Author, target: Target, write: Write): Promise<Answer> {
  const herself = { ...asHerself(author.id), author };
  return saveAnswer(services, herself, await read(services.db, beforeSave(services.db, author.id, target, write)));
}

async function applyWrite(services: Services, actor: Actor, before: BeforeSave): Promise<AnswerRow> {
  const { author } = actor;
  const { db, now } = services;
  const { answer, earlier, target } = before;
  const helperId = helperIdOf(actor);
  const standing = answer ?? blankAnswer(author, before, now());
  const write = { ...before.write, ...before.write.rework?.(standing) };
  const record = (revision: number | null, keptText: string | null): Statement =>
    db.insert(revisions).values({
      authorId: author.id,
      answerId: standing.id,
      writeId: write.writeId ?? newId(),
      revision,
      keptText,
      createdAt: now(),
    });

  if (actor.role === 'reminder' && standing.status === 'complete') {
    // It may only repeat the save that finished the answer, whose reply may have been lost.
    if (write.text !== standing.text) throw linkLimited();
    await requireFinishedHere(services, actor, standing.questionId);
  }
  if (helperId && !mayWrite(helperId, standing)) {
    // She got in since its place was chosen. Sent again, it is given another.
    throw new Refusal('server_error', m.save_that_could_not());
  }
  if (earlier?.revision === null) throw conflict(standing, actor);
  if (earlier) return standing;

  const verdict = judgeWrite(standing, write);
  if (verdict.outcome === 'conflict') {
    await commit(db, [record(null, write.text ?? null)]);
    throw conflict(standing, actor);
  }
  const claims = helperId !== null && standing.helperId !== helperId;
  if (verdict.outcome === 'unchanged' && answer && !claims) return answer;

  const text = write.text ?? '';
  // A tape's stories keep its order, whichever is written down first.
  const toldAt = standing.origin === 'brought' ? standing.createdAt : now();
  const finishes = !standing.completedAt && write.status === 'complete';
  const changes = {
    ...(finishes && { visibility: ('audience' in target && target.audience) || (await audienceOf(db, standing)) }),
    // Once she has put words in it herself, it is no longer her helper's. The server's own writes change nothing.
    ...((helperId || (actor.session && text !== standing.text)) && { helperId }),
    text,
    characters: text.length,
    status: write.status,
    seconds: write.seconds ?? standing.seconds,
    manner: standing.manner === 'written' ? standing.manner : (write.manner ?? standing.manner),
    language: languageAfter(standing, write, author.language),
    revision: standing.revision + 1,
    updatedAt: now(),
    completedAt: standing.completedAt ?? (write.status === 'complete' ? toldAt : null),
  };
  const revised = { ...standing, ...changes };
  requireWithinLimits(before, standing, revised);
  const dated = revised.status === 'complete' && { happened: happenedIn(revised, languageOf(revised, author)) };
  await commit(db, [
    answer
      ? db
          .update(answers)
          .set({ ...changes, ...dated })
          .where(eq(answers.id, answer.id))
      : db.insert(answers).values({ ...revised, ...dated }),
    record(revised.revision, verdict.outcome === 'revised' ? verdict.keptText : null),
    ...(revised.status === 'complete' ? noteFinished(services, actor, standing.questionId) : []),
    recount(services, author.id, standing.stageId),
  ]);
  if (finishes) await startChapterIfDue(services, author, before.tallies, revised);
  return revised;
}

function blankAnswer(author: Author, { target, question }: BeforeSave, now: Date): AnswerRow {
  if (!question) throw notFound('answerId' in target ? 'Response' : 'Question');
  return {
    id: newId(),
    authorId: author.id,
    questionId: question.id,
    stageId: question.questionStageId,
    origin: question.origin,
    // Only the bank's: the book knows a story of her own by its English title.
    questionText: (question.origin === 'bank' ? worded(question, author.language) : question).question,
    questionOrder: question.order,
    status: 'recording',
    visibility: 'family',
    revision: 0,
    characters: 0,
    seconds: 0,
    createdAt: now,
    updatedAt: now,
    completedAt: null,
    text: '',
    happened: null,
    manner: null,
    helperId: null,
    language: null,
  };
}

function requireWithinLimits({ answer, tallies }: BeforeSave, standing: AnswerRow, revised: AnswerRow): void {
  // A draft that she has begun can always be autosaved, even if the stage has filled up meanwhile.
  const takesPlace = !answer || (standing.status === 'recording' && revised.status === 'complete');
  if (takesPlace && isCounted(standing)) requireRoom(tallies, standing.stageId);

  const growth = revised.characters - standing.characters;
  if (growth > 0 && tallies.reduce((total, tally) => total + tally.characters, growth) > MAX_STORY_CHARACTERS) {
    throw new Refusal('too_large', m.save_your_answers_can({ most: MAX_STORY_CHARACTERS }));
  }
}

function conflict(standing: AnswerRow, actor: Actor): Refusal {
  return new Refusal('edit_conflict', m.save_this_answer_was(), { current: shownTo(actor, standing) });
}
