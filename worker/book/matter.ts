import { type Story, sourcesOf } from '../../schema/book';
import { tellingWords } from '../../schema/cuts';
import { ageAt, type LifePerson, type PeopleAndYears } from '../../schema/life';
import { type Entry, type IndexedPerson, MATTER_PARTS, type Matter, namesIn } from '../../schema/matter';
import { peopleAndYears } from '../people/life';
import { sketchTopicOf } from '../questions/sketch';
import type { Manuscript } from './manuscript';

/** Fewer would be an empty page with a heading. */
const FEWEST_ENTRIES = 3;

/** The family page's lines, in order. */
const KIN: [label: string, relations: RegExp][] = [
  ['Grandparents', /^(?:great-)?grand(?:mo|fa)ther$/],
  ['Parents', /^(?:step)?(?:mo|fa)ther$/],
  ['Aunts and uncles', /^(?:great-)?(?:aunt|uncle)$/],
  ['Sisters and brothers', /^(?:half-|step)?(?:sister|brother)$/],
  ['Cousins', /^cousin$/],
  ['Husband', /^husband$/],
  ['Wife', /^wife$/],
  ['Partner', /^partner$/],
  ['Children', /^(?:step)?(?:son|daughter)$/],
  ['Nieces and nephews', /^(?:niece|nephew)$/],
  ['Grandchildren', /^(?:great-)?grand(?:son|daughter)$/],
];

/** Only what the book itself tells, or she has typed: nothing from a story left out, and nothing that she has cut. */
function printable({ author, known, everyAnswer, cuts }: Manuscript, stories: Story[]): PeopleAndYears {
  const told = new Set(stories.flatMap(sourcesOf));
  const hidden = new Set(everyAnswer.map(({ id }) => id)).difference(told);
  const life = peopleAndYears({ ...known, hidden }, author.dateOfBirth);
  const gone = tellingWords(
    cuts
      .filter(({ answerId }) => told.has(answerId))
      .map((cut) => cut.gone)
      .join(' '),
  );
  const stands = (...words: (string | number | null)[]): boolean => tellingWords(words.join(' ')).isDisjointFrom(gone);
  return {
    ...life,
    born: stands(life.born.year, life.born.place) ? life.born : { year: null, place: null },
    people: life.people.filter(({ name, leaveAlone }) => name && !leaveAlone && stands(name)),
    events: life.events.filter(({ what, year }) => stands(what, year)),
  };
}

function timelineOf({ born, events }: PeopleAndYears, stories: Story[], { told, cuts }: Manuscript): Entry[] {
  const dated = stories.flatMap((story): [number | null, string][] => {
    const answer = told.get(story.key ?? '');
    const isDated =
      answer?.happened && !sketchTopicOf(answer.questionId) && !cuts.some(({ answerId }) => answerId === answer.id);
    if (!isDated || answer.origin === 'follow-up') return [];
    const age = ageAt(answer.happened, born.year);
    // A year worked out from her age could be off by one, and she did not say it.
    return age === answer.happened ? [] : [[answer.happened, story.title ?? '']];
  });
  const lines: [number | null, string][] = [
    [born.year, born.place ? `Born in ${born.place}` : 'Born'],
    ...events.map(({ kind, what, year }): [number | null, string] => [
      year,
      kind === 'move' ? `Lived in ${what}` : what,
    ]),
    ...dated,
  ];
  return lines
    .flatMap(([year, text]): Entry[] => (year ? [[String(year), text]] : []))
    .sort(([a], [b]) => a.localeCompare(b));
}

function familyOf(people: LifePerson[]): Entry[] {
  const kin = KIN.map(
    ([label, relations]) => [label, people.filter(({ relation }) => relations.test(relation ?? ''))] as const,
  );
  if (kin.flatMap(([, some]) => some).length < FEWEST_ENTRIES) return [];
  return kin.flatMap(([label, some]): Entry[] =>
    some.length > 0 ? [[label, some.map(({ name }) => name).join(', ')]] : [],
  );
}

/** Two people with one name share a line, since the text does not say which is meant. */
function indexOf(people: LifePerson[], stories: Story[], language: string): IndexedPerson[] {
  const named = new Set<string>();
  for (const { text } of people.length > 0 ? stories.flatMap(({ paragraphs }) => paragraphs) : [])
    for (const word of namesIn(text)) named.add(word);
  // Kin go by their first names, and "Mrs. Novak" by her last.
  const wordFor = ({ name, relation }: LifePerson): string => namesIn(name ?? '').at(relation ? 0 : -1) ?? '';
  return [...Map.groupBy(people, wordFor)]
    .filter(([word]) => named.has(word))
    .sort(([a], [b]) => a.localeCompare(b, language))
    .map(([word, namesakes]) => {
      const labels = namesakes.map(({ name = '', relation }) => {
        if (relation) return `${name} (${relation})`;
        return name === word ? word : `${word}, ${name?.replace(word, '').trim()}`;
      });
      return { word, label: labels.join('; ') };
    });
}

/** The parts that she has not turned off, and that have something in them. */
export function matterOf(manuscript: Manuscript, stories: Story[]): Matter {
  const { matter = {} } = manuscript.arrangement;
  const life = printable(manuscript, stories);
  const enough = <Line>(lines: Line[]): Line[] => (lines.length < FEWEST_ENTRIES ? [] : lines);
  const made: Matter = {
    ...matter,
    timeline: enough(timelineOf(life, stories, manuscript)),
    family: familyOf(life.people),
    index: enough(indexOf(life.people, stories, manuscript.author.language)),
  };
  const included = MATTER_PARTS.filter((part) => made[part]?.length && !matter[`without-${part}`]);
  return Object.fromEntries(included.map((part) => [part, made[part]]));
}
