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

export function fullName(person: Pick<Person, 'firstName' | 'lastName'>): string {
  return `${person.firstName} ${person.lastName}`.trim();
}

/** Optional on any request: the id of the person it is meant for. Another person's session then does not count. */
export const ACTING_HEADER = 'reminis-person';
