import { joinSamples, loudness } from '../../../../schema/sound/samples';
import { PHRASE_SAMPLE_RATE } from '../../../../schema/voice';
import { DEAD } from './meter';

const FRAME_MS = 20;
const FRAME_SAMPLES = (PHRASE_SAMPLE_RATE * FRAME_MS) / 1000;

// Lengths, in frames.
/** Kept either side, for the consonants that are too soft to notice. */
const AIR = 400 / FRAME_MS;
/** Longer than a click or a finger on the glass. */
const SYLLABLE = 80 / FRAME_MS;
const BREATH = 800 / FRAME_MS;
const LONG_PAUSE = 2000 / FRAME_MS;
/** Transcription is better with a few seconds of context. */
const PREFERRED = 4000 / FRAME_MS;
const EARLIEST_FORCED_CUT = 15_000 / FRAME_MS;
const LONGEST = 25_000 / FRAME_MS;
/** If she speaks at once, her first words stand out only after the room has been heard. */
const LOOK_BACK = 5000 / FRAME_MS;
const ROOM_MEMORY = 10_000 / FRAME_MS;

/** Speech is this many times as loud as the room, however quiet both are. */
const ABOVE_ROOM = 2.2;

interface Frame {
  samples: Int16Array;
  level: number;
  isSpeech: boolean;
}

/** Times are in milliseconds. */
export interface CutPhrase {
  start: number;
  end: number;
  samples: Int16Array<ArrayBuffer>;
}

export interface PhraseCutter {
  /** Takes 16 kHz samples, and gives the phrases that they complete. */
  push(samples: Int16Array): CutPhrase[];
  /** What the open phrase has gained since the last call. */
  progress(): { start: number; samples: Int16Array<ArrayBuffer> } | undefined;
  finish(): CutPhrase[];
  /** Seconds since anything stood out from the room. Infinity if nothing has yet. */
  sinceSpeech(): number;
}

export function createPhraseCutter(): PhraseCutter {
  const room: number[] = [];
  /** The open phrase, or what may become the beginning of one. */
  const frames: Frame[] = [];
  let partial = new Int16Array();
  let framesBefore = 0;
  /** How far into `frames` she has spoken; 0 between phrases. */
  let spoken = 0;
  let reported = 0;
  let lastSpeech = Number.NEGATIVE_INFINITY;

  function take(count: number): Frame[] {
    const taken = frames.splice(0, Math.max(0, count));
    framesBefore += taken.length;
    return taken;
  }

  function close(length: number): CutPhrase {
    const start = framesBefore * FRAME_MS;
    const samples = samplesOf(take(length));
    spoken = 0;
    reported = 0;
    return { start, end: framesBefore * FRAME_MS, samples };
  }

  /** Opens a phrase, or extends the open one, over whatever counts as speech. */
  function listen(): void {
    if (spoken === 0) {
      const onset = firstSyllable(frames);
      take(onset === undefined ? frames.length - LOOK_BACK : onset - AIR);
      if (onset === undefined) return;
    }
    spoken = Math.max(spoken, frames.findLastIndex((frame) => frame.isSpeech) + 1);
    lastSpeech = framesBefore + spoken;
  }

  function add(samples: Int16Array): CutPhrase[] {
    const level = loudness(samples);
    // A microphone that is warming up says nothing about the room.
    if (level >= DEAD) room.push(level);
    if (room.length > ROOM_MEMORY) room.shift();
    const threshold = speechThreshold(room);
    frames.push({ samples, level, isSpeech: level > threshold });
    // Only at first: later, a fan switched off would turn its own noise into speech.
    if (room.length < LOOK_BACK) for (const frame of frames) frame.isSpeech = frame.level > threshold;
    listen();
    if (spoken === 0) return [];
    if (frames.length - spoken >= (spoken >= PREFERRED ? BREATH : LONG_PAUSE)) return [close(spoken + AIR)];
    if (frames.length < LONGEST) return [];
    const phrase = close(quietestMoment(frames));
    listen();
    return [phrase];
  }

  return {
    push(samples) {
      const phrases: CutPhrase[] = [];
      partial = joinSamples([partial, samples]);
      for (; partial.length >= FRAME_SAMPLES; partial = partial.subarray(FRAME_SAMPLES)) {
        phrases.push(...add(partial.slice(0, FRAME_SAMPLES)));
      }
      return phrases;
    },
    progress() {
      if (spoken === 0 || reported === frames.length) return undefined;
      const samples = samplesOf(frames.slice(reported));
      reported = frames.length;
      return { start: framesBefore * FRAME_MS, samples };
    },
    finish: () => (spoken === 0 ? [] : [close(spoken + AIR)]),
    sinceSpeech: () => ((framesBefore + frames.length - lastSpeech) * FRAME_MS) / 1000,
  };
}

function samplesOf(frames: Frame[]): Int16Array<ArrayBuffer> {
  return joinSamples(frames.map((frame) => frame.samples));
}

/** Even unbroken talk falls to the room's level between words, so the quietest twentieth is the room. */
function speechThreshold(levels: number[]): number {
  const room = Float32Array.from(levels).sort()[Math.floor(levels.length / 20)] ?? 0;
  return Math.max(DEAD, room) * ABOVE_ROOM;
}

function firstSyllable(frames: Frame[]): number | undefined {
  let run = 0;
  for (const [index, { isSpeech }] of frames.entries()) {
    run = isSpeech ? run + 1 : 0;
    if (run === SYLLABLE) return index + 1 - run;
  }
  return undefined;
}

/** Judged over a stretch, as the instant before a "t" or a "p" is silent too. */
function quietestMoment(frames: Frame[]): number {
  let quietest = { at: frames.length, level: Number.POSITIVE_INFINITY };
  for (let at = EARLIEST_FORCED_CUT; at <= frames.length - SYLLABLE; at++) {
    const level = frames.slice(at - SYLLABLE, at + SYLLABLE).reduce((sum, frame) => sum + frame.level, 0);
    if (level <= quietest.level) quietest = { at, level };
  }
  return quietest.at;
}
