// Her people and years: what is known of whose life this is.

export const KIN = ['sibling', 'partner', 'child'] as const;
export type Kin = (typeof KIN)[number];

/** What the page offers. Others are learned from her answers. */
export const RELATION_CHOICES = `mother father stepmother stepfather sister brother husband wife partner daughter son
  grandmother grandfather granddaughter grandson aunt uncle cousin friend`.split(/\s+/);

export interface Someone {
  name: string | null;
  /** To her: `sister`. */
  relation: string | null;
  dead: boolean;
  /** The interviewer never brings this person up. */
  leaveAlone: boolean;
}

export interface LifeEvent {
  kind: 'move' | 'work';
  /** A place or a trade. */
  what: string;
  year: number | null;
}

/** One thing that an answer tells. */
export type LifeFact =
  /** `ifKnown` is for a word that opens a sentence, and may be no name. */
  | ({ kind: 'person'; ifKnown?: true } & Partial<Someone>)
  | { kind: 'born'; year?: number; place?: string }
  | { kind: 'never'; kin: Kin }
  | LifeEvent
  /** Something that the bank asks about has been told. */
  | { kind: 'told'; subject: string }
  /** The answer is a story, and this is when it happened, if it says: a year, or her age. */
  | { kind: 'story'; when: number | null };

/** As they stood at one revision of an answer. */
export interface Learned {
  revision: number;
  facts: LifeFact[];
}

/** The id of the entry that is about her. */
export const HERSELF = 'self';

/** What she has said on the page herself, which outranks what was learned. It holds only what she changed. */
export interface LifeEntry extends Partial<Someone>, Partial<LifeEvent> {
  /** What it corrects. The names are hashed, so that it quotes no answer. */
  of?: { names: string[]; relation: string | null };
  removed?: boolean;
  place?: string | null;
  never?: Kin[];
}

export interface LifePerson extends Someone {
  id: string;
  /** The answers that speak of them. */
  sources: string[];
}

export interface PeopleAndYears {
  born: { year: number | null; place: string | null };
  people: LifePerson[];
  /** Those that she has said she never had. */
  never: Kin[];
  events: (LifeEvent & { id: string; sources: string[] })[];
}

/** Below this, a number that says when something happened is her age. */
export const EARLIEST_YEAR = 1000;

export function ageAt(when: number | null | undefined, birthYear: number | null): number | undefined {
  if (when === null || when === undefined) return undefined;
  if (when < EARLIEST_YEAR) return when;
  return birthYear && when >= birthYear ? when - birthYear : undefined;
}

export function kinOf(relation: string | null): Kin | undefined {
  if (/^(?:half-|step)?(?:brother|sister)$/.test(relation ?? '')) return 'sibling';
  if (/^(?:husband|wife|partner)$/.test(relation ?? '')) return 'partner';
  return /^(?:step)?(?:son|daughter)$/.test(relation ?? '') ? 'child' : undefined;
}

/** A date further into a story is as likely to be an aside ("he lived until 1990") as its own. */
export const OPENING_CHARACTERS = 160;
