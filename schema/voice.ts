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
  /** The length of each take's sound, in the same order. */
  takeBytes: number[];
  /** How many phrases are still to be written down. */
  waiting: number;
  /** What transcription has heard so far, which her edits never change. */
  transcript: string;
  /** The same, with all that was taken out as the model's invention. */
  heard: string;
}
