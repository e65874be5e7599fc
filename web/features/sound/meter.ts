import { PHRASE_SAMPLE_RATE } from '../../../schema/voice';
import type { SoundListener } from './capture';
import { joinSamples, loudness } from './samples';

/** Quieter than any room: only a microphone that is off gives this. */
export const DEAD = 0.00003;
const READINGS_A_SECOND = 10;
const WINDOW = PHRASE_SAMPLE_RATE / READINGS_A_SECOND;
const SECONDS_IF_NEVER_HEARD = 3;
/** Some headsets send pure silence while she thinks. */
const SECONDS_ONCE_HEARD = 20;

/** Gives the function that takes 16 kHz samples and reports their level, and whether the microphone is dead. */
export function createMeter(listener: Pick<SoundListener, 'level' | 'silent'>): (samples: Int16Array) => void {
  let held = new Int16Array();
  let deadReadings = 0;
  let patience = SECONDS_IF_NEVER_HEARD;
  let silent = false;

  return (samples) => {
    for (held = joinSamples([held, samples]); held.length >= WINDOW; held = held.subarray(WINDOW)) {
      const reading = loudness(held.subarray(0, WINDOW));
      // From -60 to -10 decibels, so that a soft voice still moves the meter.
      listener.level(Math.max(0, Math.min(1, (20 * Math.log10(reading) + 60) / 50)));
      deadReadings = reading < DEAD ? deadReadings + 1 : 0;
      if (deadReadings === 0) patience = SECONDS_ONCE_HEARD;
      const isSilent = deadReadings >= patience * READINGS_A_SECOND;
      if (isSilent !== silent) listener.silent(isSilent);
      silent = isSilent;
    }
  };
}
