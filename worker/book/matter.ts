import { type Story, sourcesOf } from '../../schema/book';
import type { BookWords, KinGroup } from '../../schema/book-words/table';
import { bookWords } from '../../schema/book-words/words';
import { tellingWords } from '../../schema/cuts';
import { ageAt, type LifePerson, type PeopleAndYears } from '../../schema/life';
import { type Entry, type IndexedPerson, MATTER_PARTS, type Matter, namesIn } from '../../schema/matter';
import { peopleAndYears } from '../people/life';
import { sketchTopicOf } from '../questions/sketch';
import type { Manuscript } from './manuscript';

/** Fewer would be an empty page with a heading. */
const FEWEST_ENTRIES = 3;

/** The family page's lines, in order. */
const KIN: [group: KinGroup, relations: RegExp][] = [
  ['grandparents', /^(?:great-)?grand(?:mo|fa)ther$/],
  ['parents', /^(?:step)?(?:mo|fa)ther$/],
  ['auntsAndUncles', /^(?:great-)?(?:aunt|uncle)$/],
  ['siblings', /^(?:half-|step)?(?:sister|brother)$/],
  ['cousins', /^cousin$/],
  ['husband', /^husband$/],
  ['wife', /^wife$/],
  ['partner', /^partner$/],
  ['children', /^(?:step)?(?:son|daughter)$/],
  ['niecesAndNephews', /^(?:niece|nephew)$/],
  ['grandchildren', /^(?:great-)?grand(?:son|daughter)$/],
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

function timelineOf({ born, events }: PeopleAndYears, stories: Story[], { author, told, cuts }: Manuscript): Entry[] {
  const words = bookWords(author.language);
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
    [born.year, words.born(born.place)],
    ...events.map(({ kind, what, year }): [number | null, string] => [
      year,
      kind === 'move' ? words.livedIn(what) : what,
    ]),
    ...dated,
  ];
  return lines
    .flatMap(([year, text]): Entry[] => (year ? [[String(year), text]] : []))
    .sort(([a], [b]) => a.localeCompare(b));
}

function familyOf(people: LifePerson[], words: BookWords): Entry[] {
  // She may have typed a relation in her own language.
  const inEnglish = new Map(Object.entries(words.relations).map(([english, hers]) => [hers, english]));
  const relationOf = ({ relation }: LifePerson): string => inEnglish.get(relation ?? '') ?? relation ?? '';
  const kin = KIN.map(
    ([group, relations]) => [words.kin[group], people.filter((one) => relations.test(relationOf(one)))] as const,
  );
  if (kin.flatMap(([, some]) => some).length < FEWEST_ENTRIES) return [];
  return kin.flatMap(([label, some]): Entry[] =>
    some.length > 0 ? [[label, some.map(({ name }) => name).join(', ')]] : [],
  );
}

/** Two people with one name share a line, since the text does not say which is meant. */
function indexOf(people: LifePerson[], stories: Story[], language: string): IndexedPerson[] {
  const { surnameIn, relations } = bookWords(language);
  const translated = new Map(Object.entries(relations));
  const named = new Set<string>();
  for (const { text } of people.length > 0 ? stories.flatMap(({ paragraphs }) => paragraphs) : [])
    for (const word of namesIn(text)) named.add(word);
  // Kin go by their first names, and "Mrs. Novak" by her last.
  const wordFor = ({ name, relation }: LifePerson): string =>
    namesIn(relation ? (name ?? '') : surnameIn(name ?? ''))[0] ?? '';
  return [...Map.groupBy(people, wordFor)]
    .filter(([word]) => named.has(word))
    .sort(([a], [b]) => a.localeCompare(b, language))
    .map(([word, namesakes]) => {
      const labels = namesakes.map(({ name = '', relation }) => {
        if (relation) return `${name} (${translated.get(relation) ?? relation})`;
        const surname = surnameIn(name ?? '');
        return name === surname ? surname : `${surname}, ${name?.replace(surname, '').trim()}`;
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
    family: familyOf(life.people, bookWords(manuscript.author.language)),
    index: enough(indexOf(life.people, stories, manuscript.author.language)),
  };
  const included = MATTER_PARTS.filter((part) => made[part]?.length && !matter[`without-${part}`]);
  return Object.fromEntries(included.map((part) => [part, made[part]]));
}
