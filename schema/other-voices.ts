// What a relative remembers, of one story or of the author. It is printed beside her words, and is never part of them.
import { SOUND } from './voice';

export const MAX_VOICE_LENGTH = 10_000;
export const MAX_VOICE_SECONDS = 600;
export const MAX_VOICE_BYTES = MAX_VOICE_SECONDS * SOUND.bytesPerSecond;
/** From one relative, to one author. */
export const MAX_VOICES = 50;

export const VOICE_STATES = ['waiting', 'accepted', 'declined'] as const;
export type VoiceState = (typeof VOICE_STATES)[number];

/** As it stands in the book. */
export interface OtherVoice {
  id: string;
  name: string;
  text: string;
  /** Where its QR code leads, if it was recorded and she has turned those on. */
  listenUrl?: string;
}

export const headingOf = ({ name }: Pick<OtherVoice, 'name'>): string => `${name} remembers`;
export const paragraphsOf = ({ text }: Pick<OtherVoice, 'text'>): string[] => text.split('\n\n');

export interface SentVoice {
  id: string;
  name: string;
  text: string;
  /** The story that it is on. Null if it is on the author. */
  answerId: string | null;
  /** Zero if it was typed. */
  seconds: number;
  state: VoiceState;
  createdAt: string;
}

/** As the author sees it. */
export interface ReceivedVoice extends SentVoice {
  question: string | null;
  /** Its story is private or left out. */
  hidden: boolean;
}

/** As the relative sees it. It tells nothing of its story, which she may since have made private. */
export interface GivenVoice extends SentVoice {
  authorId: string;
  authorName: string;
}
