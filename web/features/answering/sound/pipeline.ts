import { createFrameEncoder } from '../../../../schema/sound/mp3';
import { createResampler } from '../../../../schema/sound/resample';
import { PHRASE_SAMPLE_RATE, SOUND } from '../../../../schema/voice';
import type { SoundListener } from './capture';
import { createMeter } from './meter';
import { type CutPhrase, createPhraseCutter } from './phrases';
import { toWav } from './wav';

/** The most that a crash can lose. */
const BATCH_SECONDS = 0.5;

export interface Pipeline {
  push(samples: Float32Array): void;
  finish(): void;
}

/** Turns a microphone's samples into MP3 frames, phrases and levels. */
export function createPipeline(sampleRate: number, listener: Omit<SoundListener, 'started' | 'trouble'>): Pipeline {
  const forSound = createResampler(sampleRate, SOUND.sampleRate);
  const forPhrases = createResampler(sampleRate, PHRASE_SAMPLE_RATE);
  const encoder = createFrameEncoder();
  const cutter = createPhraseCutter();
  const meter = createMeter(listener, cutter.sinceSpeech);
  let batch: number[] = [];
  let heard = false;

  function giveSound(): void {
    listener.sound(Uint8Array.from(batch));
    batch = [];
  }

  function givePhrases(phrases: CutPhrase[]): void {
    for (const { start, end, samples } of phrases) listener.phrase({ start, end, wav: toWav(samples) });
  }

  return {
    push(samples) {
      heard ||= samples.length > 0;
      // Encoded as it comes, a few milliseconds' work at a time, so the page never stutters.
      for (const byte of encoder.push(forSound.push(samples))) batch.push(byte);
      const speech = forPhrases.push(samples);
      meter(speech);
      givePhrases(cutter.push(speech));
      if (batch.length < BATCH_SECONDS * SOUND.bytesPerSecond) return;
      giveSound();
      const piece = cutter.progress();
      if (piece) listener.speaking(piece);
    },
    finish() {
      if (!heard) return;
      batch.push(...encoder.push(forSound.finish()), ...encoder.finish());
      giveSound();
      givePhrases([...cutter.push(forPhrases.finish()), ...cutter.finish()]);
    },
  };
}
