import { and, asc, eq, gt, sum } from 'drizzle-orm';
import { answers } from '../../schema/tables/answers';
import { phrases, takes } from '../../schema/tables/recordings';
import { type Recording, SOUND } from '../../schema/voice';
import { type Actor, helperIdOf } from '../accounts/actor';
import { begunBy, visibleTo } from '../answers/answers';
import { languageOf } from '../answers/language';
import type { Database, Statement } from '../platform/database';
import { rewriteRows } from '../platform/rows';
import type { Services } from '../platform/services';
import { transcriptOf } from './late-words';
import { inOrderSpoken, type Take } from './takes';

/** The length of each answer's recording, for those that have one. */
export async function recordedSeconds({ db }: Services, authorId: string): Promise<Map<string, number>> {
  const rows = await db
    .select({ answerId: takes.answerId, bytes: sum(takes.bytes).mapWith(Number) })
    .from(takes)
    .where(and(eq(takes.authorId, authorId), gt(takes.bytes, 0)))
    .groupBy(takes.answerId);
  return new Map(rows.map(({ answerId, bytes }) => [answerId, bytes / SOUND.bytesPerSecond]));
}

/** In the order she began them, drafts included. */
export async function listRecordings({ db }: Services, actor: Actor): Promise<Recording[]> {
  const authorId = actor.author.id;
  const helperId = helperIdOf(actor);
  const { questionId, questionText, stageId, status, language } = answers;
  const [spoken, heard] = await db.batch([
    db
      .select({
        id: takes.id,
        bytes: takes.bytes,
        answerId: takes.answerId,
        questionId,
        questionText,
        stageId,
        status,
        language,
      })
      .from(takes)
      .innerJoin(answers, eq(answers.id, takes.answerId))
      .where(and(eq(takes.authorId, authorId), visibleTo(actor), helperId ? begunBy(helperId) : undefined))
      .orderBy(...inOrderSpoken),
    db
      .select({ takeId: phrases.takeId, text: phrases.text, heard: phrases.heard, dueAt: phrases.dueAt })
      .from(phrases)
      .where(eq(phrases.authorId, authorId))
      .orderBy(asc(phrases.takeId), asc(phrases.start)),
  ]);
  const byTake = Map.groupBy(heard, (phrase) => phrase.takeId);
  return [...Map.groupBy(spoken, (take) => take.answerId).values()].flatMap((ofAnswer) => {
    const [first] = ofAnswer;
    const seconds = ofAnswer.reduce((total, take) => total + take.bytes, 0) / SOUND.bytesPerSecond;
    if (!first || seconds === 0) return [];
    const { id: _id, bytes: _bytes, language: _language, ...answer } = first;
    const told = languageOf(first, actor.author);
    const said = ofAnswer.flatMap((take) => byTake.get(take.id) ?? []);
    return {
      ...answer,
      ...(helperId && { questionText: '' }),
      seconds,
      takeIds: ofAnswer.map((take) => take.id),
      takeBytes: ofAnswer.map((take) => take.bytes),
      waiting: said.filter((phrase) => phrase.dueAt).length,
      transcript: transcriptOf(said, told),
      heard: transcriptOf(
        said.map((phrase) => ({ ...phrase, text: phrase.heard ?? phrase.text })),
        told,
      ),
    };
  });
}

type Speech = { takes: Take[]; phrases: (typeof phrases.$inferSelect)[] };

export function respellSpeech(db: Database, authorId: string, old: Speech, corrected: Speech): Statement[] {
  return [
    ...rewriteRows(db, takes, authorId, ['shown', 'id'], old.takes, corrected.takes),
    ...rewriteRows(db, phrases, authorId, ['text', 'takeId', 'start'], old.phrases, corrected.phrases),
  ];
}
