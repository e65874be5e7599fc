import { STAGE_IDS, type StageId } from '../../schema/stages';
import type { AnswerRow } from '../answers/answers';
import { answersToWrite, type Manuscript } from './manuscript';
import { PART_CHARACTERS, pack } from './writer/portions';
import { findRetellings } from './writer/retellings';

/** The work a chapter still needs. It holds only ids, since a Workflow step's result is limited to 1 MiB. */
export interface ChapterPlan {
  stageId: StageId;
  /** The answers of each part to be written. */
  parts: string[][];
  needsTitle: boolean;
}

/** The built-in editor is limited only by the size of a D1 batch. */
const BUILT_IN_CHARACTERS = 60_000;

function intoParts(told: AnswerRow[], standing: string[][], byModel: boolean): string[][] {
  // Tellings of one story go into one part, where the model can merge them.
  const firstTelling = byModel ? findRetellings(told) : new Map<string, string>();
  const tellings = [...Map.groupBy(told, ({ id }) => firstTelling.get(id) ?? id).values()];
  const isWritten = (parts: string[][]) => (answer: AnswerRow) => parts.some((part) => part.includes(answer.id));
  const retold = tellings.filter((story) => !story.every(isWritten(standing))).flat();
  const kept = standing.filter((part) => !retold.some(({ id }) => part.includes(id)));

  const unwritten = tellings
    .map((story) => story.filter((answer) => !isWritten(kept)(answer)))
    .filter((story) => story.length > 0);
  const sizeOf = (story: AnswerRow[]): number =>
    story.reduce((sum, one) => sum + one.characters + one.questionText.length, 0);
  return pack(unwritten, sizeOf, byModel ? PART_CHARACTERS : BUILT_IN_CHARACTERS).map((part) =>
    part.flat().map(({ id }) => id),
  );
}

export function planChapters(manuscript: Manuscript): ChapterPlan[] {
  const { parts, titles, voice, byModel } = manuscript;
  const answers = answersToWrite(manuscript);
  const standing = parts.filter((part) => part.voice === voice).map((part) => part.sources);
  return STAGE_IDS.flatMap((stageId) => {
    const told = answers.filter((answer) => answer.stageId === stageId);
    if (told.length === 0) return [];
    const unwritten = intoParts(told, standing, byModel);
    return { stageId, parts: unwritten, needsTitle: byModel && unwritten.length > 0 && !titles.has(stageId) };
  });
}
