/** A name said more often than this is corrected in several goes. */
export const MAX_PLACES = 2000;

export interface Name {
  name: string;
  count: number;
}

export interface Correction {
  id: string;
  from: string;
  to: string;
  places: number;
}

export interface NameList {
  /** Commonest first. */
  names: Name[];
  /** Newest first. */
  corrections: Correction[];
}

/** Where a spelling stands in an answer, with the words on either side. */
export interface Place {
  /** With `within`, it names that text instead. */
  answerId: string;
  revision: number;
  at: number;
  before: string;
  found: string;
  after: string;
  /** False if it reads as an ordinary word: "she rose at five". */
  likely: boolean;
  /** What it stands in, if that is not an answer: "Dedication". */
  within?: string;
}

export interface Undone {
  restored: number;
  /** Places left as they are, in answers that have changed since. */
  left: number;
}

/** Puts `text` in the place of `found`, which starts at `at`. */
export interface Swap {
  at: number;
  found: string;
  text: string;
}

/** For each passage, by its key: a hash of the corrected text, and the swaps that take it back. */
export type WayBack = Record<string, { fingerprint: string; swaps: Swap[] }>;
