import { joinParagraphs, type Story } from '../../schema/book';
import { type IndexedPerson, namesIn } from '../../schema/matter';

/** For someone who is in every other story, more would be no help, and each costs memory. */
const MOST_MENTIONS = 25;

/** Each person of the index, with the places in `stories` of those that name them. */
export function mentionsOf(people: IndexedPerson[], stories: Story[]): { label: string; places: number[] }[] {
  const places = new Map(people.map(({ word }): [string, number[]] => [word, []]));
  for (const [index, { paragraphs }] of stories.entries()) {
    for (const name of new Set(namesIn(joinParagraphs(paragraphs)))) places.get(name)?.push(index);
  }
  return people.map(({ label, word }) => ({ label, places: (places.get(word) ?? []).slice(0, MOST_MENTIONS) }));
}
