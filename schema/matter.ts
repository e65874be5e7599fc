// What stands before and after the chapters.

export const MATTER_TITLES = {
  foreword: 'Foreword',
  afterword: 'Afterword',
  timeline: 'Timeline',
  family: 'Family',
  aboutAuthor: 'About the Author',
  index: 'Index of People',
};
export type MatterPart = keyof typeof MATTER_TITLES;
export const MATTER_PARTS = Object.keys(MATTER_TITLES) as [MatterPart, ...MatterPart[]];

/** She writes these. The rest are made from her people and years. */
export const WRITTEN_PARTS = ['foreword', 'afterword', 'aboutAuthor'] as const;
export type WrittenPart = (typeof WRITTEN_PARTS)[number];
export const MAX_MATTER_LENGTH = 10_000;

/** A year and what happened in it, or a kind of kin and their names. */
export type Entry = [label: string, text: string];

export interface IndexedPerson {
  /** As it is listed: "Ruth (sister)". */
  label: string;
  /** The word that finds them in the text. */
  word: string;
}

export interface Matter extends Partial<Record<WrittenPart, string>> {
  timeline?: Entry[];
  family?: Entry[];
  index?: IndexedPerson[];
}

export const NO_MATTER: Matter = Object.fromEntries(MATTER_PARTS.map((part) => [part, undefined]));

export interface Section {
  part: MatterPart;
  title: string;
  paragraphs: string[];
  entries: Entry[];
}

/** In the order printed. The index is not among them, since each format finds its places in its own way. */
export function sectionsOf(matter: Matter): { before: Section[]; after: Section[] } {
  const sections = MATTER_PARTS.flatMap((part): Section[] => {
    const held = part === 'index' ? undefined : matter[part];
    if (!held?.length) return [];
    const [paragraphs, entries] = typeof held === 'string' ? [held.split('\n\n'), []] : [[], held];
    return [{ part, title: MATTER_TITLES[part], paragraphs, entries }];
  });
  const isBefore = ({ part }: Section): boolean => part === 'foreword';
  return { before: sections.filter(isBefore), after: sections.filter((one) => !isBefore(one)) };
}

/** The capitalized words of a text, by which the index finds its people. */
export function namesIn(text: string): string[] {
  return text.match(/(?<![\p{L}\p{M}])\p{Lu}[\p{L}\p{M}]+/gu) ?? [];
}
