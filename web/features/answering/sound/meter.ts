import { joinSamples, loudness } from '../../../../schema/sound/samples';
import { PHRASE_SAMPLE_RATE } from '../../../../schema/voice';
import type { SoundListener } from './capture';

/** Quieter than any room: only a microphone that is off gives this. */
export const DEAD = 0.00003;
const READINGS_A_SECOND = 10;
const WINDOW = PHRASE_SAMPLE_RATE / READINGS_A_SECOND;
const SECONDS_IF_NEVER_HEARD = 3;
/** Some headsets send pure silence while she thinks. */
const SECONDS_ONCE_HEARD = 20;
/** How long a live microphone may bring no voice: at first, and once she has been heard and may be thinking. */
const SECONDS_WITHOUT_VOICE = { atFirst: 12, later: 45 };

/** Gives the function that takes 16 kHz samples and reports their level, and whether we can hear her. */
export function createMeter(
  listener: Pick<SoundListener, 'level' | 'silent'>,
  sinceSpeech: () => number,
): (samples: Int16Array) => void {
  let held = new Int16Array();
  let readings = 0;
  let deadReadings = 0;
  let patience = SECONDS_IF_NEVER_HEARD;
  let silent = false;

  return (samples) => {
    for (held = joinSamples([held, samples]); held.length >= WINDOW; held = held.subarray(WINDOW)) {
      const reading = loudness(held.subarray(0, WINDOW));
      // From -70 to -10 decibels, so that a soft voice still moves the meter.
      listener.level(Math.max(0, Math.min(1, (20 * Math.log10(reading) + 70) / 60)), sinceSpeech());
      readings++;
      deadReadings = reading < DEAD ? deadReadings + 1 : 0;
      if (deadReadings === 0) patience = SECONDS_ONCE_HEARD;
      const unheard = Number.isFinite(sinceSpeech())
        ? sinceSpeech() >= SECONDS_WITHOUT_VOICE.later
        : readings >= SECONDS_WITHOUT_VOICE.atFirst * READINGS_A_SECOND;
      const isSilent = unheard || deadReadings >= patience * READINGS_A_SECOND;
      if (isSilent !== silent) listener.silent(isSilent);
      silent = isSilent;
    }
  };
}
