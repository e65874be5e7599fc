import type { Visibility } from '../../../schema/answers';
import { type Import, MAX_BROUGHT_TITLE_LENGTH, type StoryChoice } from '../../../schema/bring';
import { OPENING_CHARACTERS } from '../../../schema/life';
import { json } from '../../lib/api';
import { type Bringer, importsApi } from './api';
import type { Found } from './read-file';
import type { Part } from './recording/pauses';

export type TitledChoice = StoryChoice & { title: string };

/** What she has made of one file. */
export interface Choices {
  stories: TitledChoice[];
  visibility: Visibility;
  /** Set once she has pressed Add. */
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

/** Less the titles that she has not changed, since a long file's would not fit in a request. */
export function choicesToKeep(found: Found, { stories }: Choices): StoryChoice[] {
  const titleAt = (place: number): string | undefined => (found.kind === 'writing' ? found.stories[place]?.title : '');
  return stories.map(({ title, ...rest }, place) => (title === titleAt(place) ? rest : { title, ...rest }));
}

/** The choices with which an unfinished import began, perhaps on another device. */
export function choicesOf({ choices, visibility }: Import, proposed: Choices): Choices | undefined {
  if (choices?.length !== proposed.stories.length) return undefined;
  return { visibility, stories: proposed.stories.map((one, place) => ({ ...one, ...choices[place] })) };
}

export interface ChosenPart extends Part, TitledChoice {
  place: number;
}

/** A recording's stories, with those that she has joined as one. */
export function joinedParts(parts: Part[], choices: TitledChoice[]): ChosenPart[] {
  const chosen: ChosenPart[] = [];
  for (const [place, part] of parts.entries()) {
    const [last, choice] = [chosen.at(-1), choices[place]];
    if (last && choice?.joined) last.end = part.end;
    else if (choice) chosen.push({ ...part, ...choice, place });
  }
  return chosen;
}
