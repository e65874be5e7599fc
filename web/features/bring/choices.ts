import type { Visibility } from '../../../schema/answers';
import { MAX_BROUGHT_TITLE_LENGTH } from '../../../schema/bring';
import { OPENING_CHARACTERS } from '../../../schema/life';
import type { StageId } from '../../../schema/stages';
import { json } from '../../lib/api';
import { type Bringer, importsApi } from './api';
import type { Found } from './read-file';
import type { Part } from './recording/pauses';

export interface StoryChoice {
  title: string;
  /** Null lets a recording find its chapter by what is said in it. */
  stageId: StageId | null;
  leftOut?: boolean;
  /** It goes on from the part before it, as one story. */
  joined?: boolean;
}

/** What she has made of one file. */
export interface Choices {
  stories: StoryChoice[];
  visibility: Visibility;
  /** Set once she has pressed Add: from then on the import resumes by itself. */
  batch?: string;
}

export async function propose(bringer: Bringer, found: Found): Promise<Choices> {
  const visibility = 'family';
  if (found.kind === 'photo') return { visibility, stories: [] };
  if (found.kind === 'recording')
    return { visibility, stories: found.stories.map(() => ({ title: '', stageId: null })) };
  const stories = found.stories.map(({ title, text }) => ({
    title: title.slice(0, MAX_BROUGHT_TITLE_LENGTH),
    opening: text.slice(0, OPENING_CHARACTERS),
  }));
  const chapters = await json(importsApi(bringer).chapters.$post({ json: { stories } }));
  return { visibility, stories: stories.map(({ title }, place) => ({ title, stageId: chapters[place] ?? null })) };
}

export interface ChosenPart extends Part, StoryChoice {
  place: number;
}

/** A recording's stories, with those that she has joined as one. */
export function joinedParts(parts: Part[], choices: StoryChoice[]): ChosenPart[] {
  const chosen: ChosenPart[] = [];
  for (const [place, part] of parts.entries()) {
    const [last, choice] = [chosen.at(-1), choices[place]];
    if (last && choice?.joined) last.end = part.end;
    else if (choice) chosen.push({ ...part, ...choice, place });
  }
  return chosen;
}
