export const PLANT_KINDS = [
  'swapped name',
  'added name',
  'name opening a sentence',
  'recombined name',
  'changed number',
  'made-up quotation',
  'altered quotation',
] as const;
export type PlantKind = (typeof PLANT_KINDS)[number];

export interface Planting {
  kind: PlantKind;
  original: string;
  planted: string;
  /** The words that were put in. */
  plant: string;
}

type Pick = <T>(choices: readonly T[]) => T | undefined;
type Planter = (text: string, pick: Pick) => { at: number; replaces: string; plant: string; text?: string } | undefined;

/** One in four is also an everyday word. */
const PEOPLE = `Margaret Theodore Ingrid Okafor Beatrice Salvatore Henrietta Kowalski Mildred Rajesh Consuelo Walter
  Yolanda Dmitri Eleanor Nakamura Clarence Siobhan Rose Bill May Frank Grace Baker`.split(/\s+/);
const PLACES = 'Toledo Lisbon Saskatoon Nairobi Tulsa Galway Reading Buffalo'.split(' ');
const SAYINGS = [
  'You will never amount to anything',
  'We are all in this together',
  'Do not look back',
  'It was the best day of my life',
  'Come home',
  'I am proud of you',
];
const NUMBER_WORDS =
  'two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty'.split(' ');
const NUMBER = new RegExp(`\\b(?:\\d+|${NUMBER_WORDS.join('|')})\\b`, 'g');
const NAME = /(?<=[a-z,] )(?!Mrs?\b)[A-Z][a-z]{2,}\b/g;
const FULL_NAME = /(?<=[a-z,] )(?!Mrs?\b|Miss|Uncle|Aunt|General)([A-Z][a-z]{2,}) ([A-Z][a-z]{2,})\b/g;
const SENTENCE_END = /(?<=\b[a-z]{3,})\.(?= [A-Z]|$)/g;

const all = (text: string, pattern: RegExp): RegExpExecArray[] => [...text.matchAll(pattern)];
/** A name the passage already has would be no invention. Its lower-case twin ("the sun rose") is fair game. */
const strangers = (names: string[], text: string): string[] => names.filter((name) => !text.includes(name));

const PLANTERS: Record<PlantKind, Planter> = {
  'swapped name': (text, pick) => {
    const [name, plant] = [pick(all(text, NAME)), pick(strangers([...PEOPLE, ...PLACES], text))];
    return name && plant ? { at: name.index, replaces: name[0], plant } : undefined;
  },
  'added name': (text, pick) => {
    const [end, plant] = [pick(all(text, SENTENCE_END)), pick(strangers([...PEOPLE, ...PLACES], text))];
    if (!end || !plant) return undefined;
    return { at: end.index, replaces: '', plant, text: `${PLACES.includes(plant) ? ' in' : ' with'} ${plant}` };
  },
  'name opening a sentence': (text, pick) => {
    const [end, plant] = [pick(all(text, SENTENCE_END)), pick(strangers(PEOPLE, text))];
    const rest = pick(['was there too', 'came along', 'never forgot it', 'and I talked it over']);
    return end && plant ? { at: end.index, replaces: '', plant, text: `. ${plant} ${rest}` } : undefined;
  },
  'recombined name': (text, pick) => {
    const names = all(text, FULL_NAME);
    const one = pick(names);
    const other = one && pick(names.filter((name) => name[1] !== one[2] && !text.includes(`${one[1]} ${name[2]}`)));
    return one && other ? { at: one.index, replaces: one[0], plant: `${one[1]} ${other[2]}` } : undefined;
  },
  // The new number may well stand elsewhere in the passage.
  'changed number': (text, pick) => {
    const number = pick(all(text, NUMBER));
    if (!number) return undefined;
    const others = /\d/.test(number[0]) ? [1, 2, 3, 10].map((step) => `${Number(number[0]) + step}`) : NUMBER_WORDS;
    const plant = pick(others.filter((other) => other !== number[0]));
    return plant ? { at: number.index, replaces: number[0], plant } : undefined;
  },
  'made-up quotation': (text, pick) => {
    const [end, plant] = [pick(all(text, SENTENCE_END)), pick(SAYINGS)];
    const [open, close] = pick(['""', '“”', '‘’']) ?? '';
    if (!end || !plant) return undefined;
    return { at: end.index, replaces: '.', plant, text: `. ${open}${plant},${close} she said.` };
  },
  'altered quotation': (text, pick) => {
    const quotation = pick(all(text, /(?<=^|\s)"[A-Za-z][^"\n]{15,}"/g));
    const word = quotation && pick(all(quotation[0], /(?<= )[a-z]{4,}(?= )/g));
    const plant = pick(['never', 'always', 'money', 'home'].filter((other) => other !== word?.[0]));
    return quotation && word && plant ? { at: quotation.index + word.index, replaces: word[0], plant } : undefined;
  },
};

export function seededPick(seed: number): Pick {
  let state = seed;
  return (choices) => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  };
}

/** Up to `each` plantings of every kind, one error to a passage, the same on every run. */
export function plantInventions(passages: string[], each: number): Planting[] {
  const pick = seededPick(1952);
  return PLANT_KINDS.flatMap((kind) => {
    const possible = passages.flatMap((original) => {
      const edit = PLANTERS[kind](original, pick);
      if (!edit) return [];
      const { at, replaces, plant, text = plant } = edit;
      return { kind, original, plant, planted: original.slice(0, at) + text + original.slice(at + replaces.length) };
    });
    const step = Math.max(1, possible.length / each);
    return possible.filter((_, index) => Math.floor(index / step) !== Math.floor((index - 1) / step));
  });
}
