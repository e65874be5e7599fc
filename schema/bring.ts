import type { Visibility } from './answers';
import type { StageId } from './stages';

export const IMPORT_KINDS = ['writing', 'recording', 'photo'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export const MAX_DOCUMENT_BYTES = 50 * 2 ** 20;
export const MAX_IMPORTED_SECONDS = 4 * 60 * 60;
/** Of one file, and of all hers. Past either, a file's stories still come in, but the file itself is not kept. */
export const MAX_ORIGINAL_BYTES = 2 ** 30;
export const MAX_ORIGINALS_BYTES = 10 * 2 ** 30;
export const ORIGINAL_PART_BYTES = 4 * 2 ** 20;
export const MAX_IMPORTS = 2000;
export const MAX_IMPORTED_STORIES = 5000;
export const STORIES_AT_ONCE = 40;
/** The question of a question-and-answer export is its title. */
export const MAX_BROUGHT_TITLE_LENGTH = 400;

/** Stands as the question of a story that came with no heading. */
export const BROUGHT_STORY = 'A story that was brought in';

export interface BroughtStory {
  /** Its number in the file, from 0. */
  place: number;
  answerId: string;
  questionId: string;
  stageId: StageId;
  /** False for a recording that is not written down yet. */
  hasWords: boolean;
}

/** What she has made of one of a file's stories. */
export interface StoryChoice {
  /** Without one, it keeps the title that was found. */
  title?: string;
  /** Null lets a recording find its chapter by what is said in it. */
  stageId: StageId | null;
  leftOut?: boolean;
  /** It goes on from the part before it, as one story. */
  joined?: boolean;
}

export interface Import {
  id: string;
  name: string;
  kind: ImportKind;
  /** The same for files that were added by one press. */
  batch: string;
  /** The helper who brought it. */
  by: string | null;
  at: string;
  finished: boolean;
  visibility: Visibility;
  /** Until it is finished, so that any device can go on as she began. */
  choices: StoryChoice[] | null;
  hasOriginal: boolean;
  stories: BroughtStory[];
}

export const broughtPrefix = (importId: string): string => `brought.${importId}.`;

/** Ends the question id of a recorded story that is to find its chapter once it has words. */
export const UNPLACED = '.unplaced';

/** The import that an answer came from, by its question's id. */
export function importOf(questionId: string): string | undefined {
  return /^brought\.(\w+)\./.exec(questionId)?.[1];
}

export const placeOf = (questionId: string): number => Number(questionId.split('.')[2]);
