// How the tellings of single answers become the stories that are read: joined where one goes on with another, and cut
// where she has split one.
import type { Paragraph } from '../../schema/book';
import type { Break } from '../../schema/editing';
import { lettersOf } from '../../schema/words';
import { hashToken } from '../platform/tokens';
import { chapterOf, type Place } from './decisions';
import type { DraftStory } from './edited';
import type { Manuscript } from './manuscript';

/** Tellings that stand together, and are moved and left out together. */
export type Thread = [DraftStory, ...DraftStory[]];

/** One story as it is read. */
export interface Shown {
  key: string;
  id: string;
  thread: Thread;
  paragraphs: Paragraph[];
  /** The tellings that have paragraphs in it, and of those, the ones that end in it. */
  tellings: DraftStory[];
  ending: DraftStory[];
  /** The answer whose shape holds its title, and the break that it begins at, if any. */
  answerId: string;
  at?: Break;
}

function leaderOf({ sources }: DraftStory, { told }: Manuscript, places: Map<string, Place>): string | undefined {
  const chosen = sources.map((id) => places.get(id)?.shape?.joins).find((id) => id && !sources.includes(id));
  const answer = told.get(sources[0] ?? '');
  const leader = told.get(answer?.continues ?? '');
  if (chosen || !answer || !leader) return chosen;
  const [own, its] = [places.get(answer.id), places.get(leader.id)];
  const isNext = (own?.position ?? null) === null || own?.position === (its?.position ?? Number.NaN) + 1;
  const standsAlone = own?.shape?.title || own?.shape?.apartFrom?.includes(leader.id);
  return isNext && !standsAlone && chapterOf(answer, places) === chapterOf(leader, places) ? leader.id : undefined;
}

/** In the order given, each telling with those that go on from it. */
export function threadsOf(tellings: DraftStory[], manuscript: Manuscript, places: Map<string, Place>): Thread[] {
  const byAnswer = new Map(tellings.flatMap((one) => one.sources.map((id) => [id, one])));
  const followers = Map.groupBy(tellings, (one) => byAnswer.get(leaderOf(one, manuscript, places) ?? ''));
  const taken = new Set<DraftStory>();
  const follow = (one: DraftStory): DraftStory[] => {
    if (taken.has(one)) return [];
    taken.add(one);
    return [one, ...(followers.get(one) ?? []).flatMap(follow)];
  };
  // Joins made while one story was hidden can form a ring, which has no first.
  const threads = [...(followers.get(undefined) ?? []), ...tellings].map(follow);
  return threads
    .filter((thread): thread is Thread => thread.some(({ paragraphs }) => paragraphs.length > 0))
    .sort(([a], [b]) => tellings.indexOf(a) - tellings.indexOf(b));
}

export const openingOf = ({ text }: Paragraph): string => hashToken(lettersOf(text.slice(0, 40))).slice(0, 8);

/** A story cannot be only its question. */
export const mayBreakAt = (paragraphs: Paragraph[], index: number): boolean => paragraphs[index - 1]?.kind === 'text';

function breaksIn({ sources, paragraphs }: DraftStory, { arrangement }: Manuscript): Map<number, [string, Break]> {
  const made = sources.flatMap(
    (id) => arrangement.stories?.[id]?.breaks?.map((one): [string, Break] => [id, one]) ?? [],
  );
  const openings = made.length > 0 ? paragraphs.map(openingOf) : [];
  const placeOf = ({ opening, paragraph }: Break): number =>
    openings[paragraph] !== opening && openings.includes(opening) ? openings.indexOf(opening) : paragraph;
  return new Map(made.flatMap((one) => (mayBreakAt(paragraphs, placeOf(one[1])) ? [[placeOf(one[1]), one]] : [])));
}

export function shownIn(thread: Thread, manuscript: Manuscript): Shown[] {
  const stories: Shown[] = [];
  const begin = (answerId: string, at?: Break): void => {
    const key = at ? `${answerId}~${at.opening}` : answerId;
    stories.push({ key, id: '', thread, paragraphs: [], tellings: [], ending: [], answerId, at });
  };
  const { sources } = thread[0];
  begin(sources.find((id) => manuscript.arrangement.stories?.[id]?.title) ?? sources[0] ?? '');
  for (const telling of thread) {
    const breaks = breaksIn(telling, manuscript);
    for (const [index, paragraph] of telling.paragraphs.entries()) {
      const cut = breaks.get(index);
      if (cut) begin(...cut);
      if (cut || index === 0) stories.at(-1)?.tellings.push(telling);
      stories.at(-1)?.paragraphs.push(paragraph);
    }
    stories.at(-1)?.ending.push(telling);
  }
  const isPlain = thread.length === 1 && stories.length === 1;
  const idOf = (key: string): string => hashToken(`${thread.map(({ id }) => id)} ${key}`).slice(0, 32);
  return stories.map((story) => ({ ...story, id: isPlain ? thread[0].id : idOf(story.key) }));
}
