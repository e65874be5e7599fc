import type { Locale } from '#messages/runtime';
import type { Tone, WritingStyle } from './book';
import type { Tier } from './plans';
import type { StageId } from './stages';

export interface Person {
  id: string;
  email: string;
  firstName: string;
  lastName: string;
  phoneNumber: string | null;
  timeZone: string;
  emailConfirmed: boolean;
  /** The language of her screens and mail. */
  locale: Locale;
}

/** The spec's User. */
export interface Author extends Person {
  dateOfBirth: string | null;
  language: string;
  subscriptionTier: Tier;
  isPremium: boolean;
  notificationsEnabled: boolean;
  notificationTime: string;
  writingStyle: WritingStyle;
  autoChapterGen: boolean;
  autobiographyTone: Tone;
  disabledStages: StageId[];
}

/** What someone who works on her book is told of her. */
export type BookOwner = Pick<
  Author,
  'id' | 'firstName' | 'lastName' | 'language' | 'subscriptionTier' | 'isPremium' | 'autobiographyTone' | 'writingStyle'
>;

/** A reminder's link gives `answer`: its holder can answer questions, and cannot read what is finished. */
export type Scope = 'full' | 'answer';

/** Whoever is signed in. Only an author has `subscriptionTier`. */
export type SignedIn<Who extends Person = Author | Person> = Who & { scope: Scope; hasPassword: boolean };

export interface SignInLink {
  state: 'good' | 'expired';
  /** Missing when we know nothing of the link, and so cannot send a fresh one. */
  firstName?: string;
  /** Following it will clear her password and sign out her other devices, unless she says that the account is hers. */
  firstProof?: boolean;
}

/** What her profile must know before it offers a change that needs proof. */
export interface Standing {
  /** She has just followed a sign-in link here, so no password is needed. */
  proved: boolean;
  /** This session may correct an unconfirmed address without proof. */
  registeredHere: boolean;
  pendingEmail: string | null;
  /** Gifts of hers that are waiting for their day. */
  scheduledGifts: number;
}

export function fullName(person: Pick<Person, 'firstName' | 'lastName'>): string {
  return `${person.firstName} ${person.lastName}`.trim();
}

/** Optional on any request: the id of the person it is meant for. Another person's session then does not count. */
export const ACTING_HEADER = 'reminis-person';
