// What the giver of a gift sets up before it is opened.

export const MOST_PREPARED = { person: 20, photo: 30, question: 10 } as const;
export type PreparedKind = keyof typeof MOST_PREPARED;

/** How long it waits in an unopened gift, from its last change or from the day that the gift was mailed. */
export const PREPARED_WAITS_DAYS = 365;

/** Blank or null where the giver did not say. */
export interface PreparedDetails {
  firstName: string;
  lastName: string;
  email: string | null;
  dateOfBirth: string | null;
  language: string | null;
}

export type PreparedThing =
  | { kind: 'person'; name: string; relation: string | null; dead: boolean }
  | { kind: 'photo' }
  | { kind: 'question'; question: string; photoId: string | null };

export type PreparedItem = PreparedThing & { id: string };

export interface Preparation extends PreparedDetails {
  /** In the order that they were added. */
  items: PreparedItem[];
}

export function ofKind<Kind extends PreparedKind>(items: PreparedItem[], kind: Kind) {
  return items.filter((item): item is PreparedItem & { kind: Kind } => item.kind === kind);
}

export const GIVER_PLACES = ['helper', 'reader', 'none'] as const;
export type GiverPlace = (typeof GIVER_PLACES)[number];

/** What the author has yet to decide about a gift that she has opened. */
export interface PreparedForHer {
  id: string;
  fromName: string;
  /** Null once she has kept or dropped it. */
  preparation: Preparation | null;
  /** Null once she has said whether the giver stays. */
  giverEmail: string | null;
}

/** A gift as the holder of its code sees it. */
export type Opening =
  | ({ state: 'waiting'; toName: string; fromName: string; message: string } & Omit<PreparedDetails, 'dateOfBirth'>)
  /** Whoever is signed in here opened it. */
  | { state: 'yours' }
  /** `email` is only for the holder of the mailed key. */
  | { state: 'opened'; email: string | null };
