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

/** It and the other voices stand between the chapters and the rest. */
export const ALBUM_TITLE = 'Album';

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

/** Spread over a book, it leaves only the chapters. */
export const NO_MATTER: Matter = Object.fromEntries(
  [...MATTER_PARTS, 'album', 'voices'].map((part) => [part, undefined]),
);

/** The capitalized words of a text, by which the index finds its people. */
export function namesIn(text: string): string[] {
  // With no lookbehind, which would keep the reader from opening in Safari 15.
  return Array.from(text.matchAll(/(?:^|[^\p{L}\p{M}])(\p{Lu}[\p{L}\p{M}]+)/gu), ([, name = '']) => name);
}
