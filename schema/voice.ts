import type { AnswerStatus } from './answers';
import type { StageId } from './stages';

/**
 * Recordings are constant-bitrate mono MP3 without tags. Every browser plays and seeks it, pieces are joined by putting
 * them end to end, and a place in the bytes is a place in time.
 */
export const SOUND = { sampleRate: 24_000, bytesPerSecond: 6000, frameBytes: 144, type: 'audio/mpeg' } as const;
export const MAX_SOUND_PIECE_BYTES = 2500 * SOUND.frameBytes;

/** A phrase goes for transcription as 16-bit mono WAV. */
export const PHRASE_SAMPLE_RATE = 16_000;
export const MAX_PHRASE_SECONDS = 30;

/** All the takes of one answer. */
export interface Recording {
  answerId: string;
  questionId: string;
  questionText: string;
  stageId: StageId;
  status: AnswerStatus;
  seconds: number;
  takeIds: string[];
  /** How many phrases are still to be written down. */
  waiting: number;
  /** What transcription has heard so far, which her edits never change. */
  transcript: string;
}

export function joinPhrases(texts: string[]): string {
  return texts.filter(Boolean).join(' ');
}

/** Where some words last stand in a text, and not merely inside longer ones. */
function lastWholeMatch(text: string, words: string): number {
  const isLetter = (at: number): boolean => /[\p{L}\p{N}]/u.test(text[at] ?? '');
  const at = words === '' ? -1 : text.lastIndexOf(words);
  return isLetter(at - 1) || isLetter(at + words.length) ? -1 : at;
}

/**
 * Brings a take's better words into an answer, in place of those that were shown for it. If she has changed those, her
 * version stands, and only words that come after them are added.
 */
export function withBetterWords(text: string, shown: string, better: string): string {
  const at = lastWholeMatch(text, shown);
  if (better === '' || better === shown) return text;
  if (at >= 0) {
    const applied = better.length > shown.length && text.startsWith(better, at);
    return applied ? text : text.slice(0, at) + better + text.slice(at + shown.length);
  }
  const unseen = better.startsWith(shown) ? better.slice(shown.length).trim() : '';
  return unseen === '' ? text : [text.trimEnd(), unseen].filter(Boolean).join('\n\n');
}
