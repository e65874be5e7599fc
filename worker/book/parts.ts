import { inArray } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { STAGE_IDS, type StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import { parts } from '../../schema/tables/book';
import { type AnswerRow, selectAnswers } from '../answers/answers';
import { commit, listOf } from '../platform/database';
import type { Services } from '../platform/services';
import { ownWords } from './built-in';
import { fingerprintAnswers, type Manuscript, voiceOf } from './manuscript';
import { insertStory, withdrawStories } from './stories';

/** The work a chapter still needs. It holds only ids, since a Workflow step's result is limited to 1 MiB. */
export interface ChapterPlan {
  stageId: StageId;
  /** The answers of each part to be written. */
  parts: string[][];
}

const PART_CHARACTERS = 60_000;

function intoParts(unwritten: AnswerRow[]): string[][] {
  const runs: string[][] = [];
  let room = 0;
  for (const answer of unwritten) {
    if (answer.characters > room) {
      runs.push([]);
      room = PART_CHARACTERS;
    }
    runs.at(-1)?.push(answer.id);
    room -= answer.characters;
  }
  return runs;
}

export function planChapters(manuscript: Manuscript): ChapterPlan[] {
  const written = new Set(manuscript.parts.flatMap((part) => (part.voice === manuscript.voice ? part.sources : [])));
  return STAGE_IDS.flatMap((stageId) => {
    const told = manuscript.answers.filter((answer) => answer.stageId === stageId);
    return told.length > 0 ? { stageId, parts: intoParts(told.filter((answer) => !written.has(answer.id))) } : [];
  });
}

/** Safe to repeat: the same answers give the same rows. */
export async function writePart(services: Services, author: Author, answerIds: string[]): Promise<void> {
  const { db, now } = services;
  const found = await selectAnswers(db, author.id, inArray(answers.id, listOf(answerIds)));
  const told = answerIds.flatMap((id) => found.filter((answer) => answer.id === id));
  if (told.length === 0) return;
  const stories = await Promise.all(told.map((answer) => ownWords(answer, author.language)));
  const part = {
    authorId: author.id,
    fingerprint: await fingerprintAnswers(told),
    voice: voiceOf(author),
    storyIds: stories.map((story) => story.id),
    sources: told.map((answer) => answer.id),
    createdAt: now(),
  };
  await commit(db, [
    ...stories.map((story) => insertStory(services, author.id, story)),
    db.insert(parts).values(part).onConflictDoNothing(),
    ...withdrawStories(db, author.id),
  ]);
}
