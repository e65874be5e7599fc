import { type ChapterId, sourcesOf } from '../../schema/book';
import { isStageId } from '../../schema/stages';
import type { AnswerRow } from '../answers/answers';
import { PART_CHARACTERS, pack } from '../writer/portions';
import { findRetellings } from '../writer/retellings';
import { usableWriting } from './assemble';
import { chapterOf, placesIn } from './decisions';
import { inBook, type Manuscript } from './manuscript';
import { outlineOf } from './outline';

/** The work a chapter still needs. It holds only ids, since a Workflow step's result is limited to 1 MiB. */
export interface ChapterPlan {
  stageId: ChapterId;
  /** The answers of each part to be written. */
  parts: string[][];
  needsTitle: boolean;
}

/** The built-in editor is limited only by the size of a D1 batch. */
const BUILT_IN_CHARACTERS = 60_000;

function intoParts(told: AnswerRow[], standing: Map<string, string[]>, mayRetell: boolean, limit: number): string[][] {
  // Tellings of one story go into one part, where the model can merge them.
  const firstTelling = mayRetell ? findRetellings(told) : new Map<string, string>();
  const tellings = [...Map.groupBy(told, ({ id }) => firstTelling.get(id) ?? id).values()];
  const retold = tellings.filter((story) => !story.every(({ id }) => standing.has(id))).flat();
  const toWrite = new Set(retold.flatMap(({ id }) => standing.get(id) ?? id));

  const unwritten = tellings
    .map((story) => story.filter(({ id }) => toWrite.has(id)))
    .filter((story) => story.length > 0);
  const sizeOf = (story: AnswerRow[]): number =>
    story.reduce((sum, one) => sum + one.characters + one.questionText.length, 0);
  return pack(unwritten, sizeOf, limit).map((part) => part.flat().map(({ id }) => id));
}

/** The writer leaves alone what she has edited, left out or brought in writing, and takes each chapter as she has arranged it. */
export function planChapters(manuscript: Manuscript): ChapterPlan[] {
  const { titles, voice, byModel, edits, arrangement } = manuscript;
  const places = placesIn(arrangement);
  const edited = new Set(edits.flatMap(({ told }) => Object.keys(told)));
  const positionOf = ({ id }: AnswerRow): number => places.get(id)?.position ?? places.size;
  const answers = [...inBook(manuscript).values()]
    .filter(({ id, manner }) => !edited.has(id) && manner !== 'written')
    .sort((a, b) => positionOf(a) - positionOf(b));
  const inVoice = [...usableWriting(manuscript)].filter(([, story]) => story.part.voice === voice);
  const standing = new Map(inVoice.map(([id, story]) => [id, sourcesOf(story)]));
  return outlineOf(arrangement)
    .flat()
    .flatMap((stageId) => {
      const told = answers.filter((answer) => chapterOf(answer, places) === stageId);
      if (told.length === 0) return [];
      const mayRetell = byModel && !arrangement.order[stageId];
      const parts = intoParts(told, standing, mayRetell, byModel ? PART_CHARACTERS : BUILT_IN_CHARACTERS);
      return { stageId, parts, needsTitle: byModel && parts.length > 0 && isStageId(stageId) && !titles.has(stageId) };
    });
}
