import { createResampler } from '../../../schema/sound/resample';
import { joinSamples, loudness } from '../../../schema/sound/samples';
import { type Tap, tapMicrophone } from '../answering/sound/tap';
import { toWav } from '../answering/sound/wav';
import { Voice } from '../answering/talk/voice';
import { playTone } from './tones';

const LINE_RATE = 8000;
/** About -40 dBFS. Below it is silence, as far as the exchange can tell. */
const QUIETEST_VOICE = 0.01;
/** With gain control, a quiet room would never count as silence. */
const AS_IT_IS = { channelCount: 1, echoCancellation: false, noiseSuppression: false, autoGainControl: false };

export const HANGUP = 'hangup';

export interface Recorded {
  wav: Uint8Array<ArrayBuffer>;
  /** The key that ended it, `hangup`, or nothing. */
  key: string;
  hasVoice: boolean;
}

/** The earpiece, microphone and keys, for one call. Make it within a tap, for Safari. */
export class Handset {
  isDown = false;
  readonly #context = new AudioContext();
  readonly #voice = new Voice(false);
  #stream: MediaStream | undefined;
  #tap: Tap | undefined;
  #onKey: ((key: string) => void) | undefined;
  #onSound: ((samples: Float32Array) => void) | undefined;

  async openMicrophone(): Promise<void> {
    this.#stream = await navigator.mediaDevices.getUserMedia({ audio: AS_IT_IS });
    this.#tap = (await tapMicrophone(this.#context))(this.#stream, (samples) => this.#onSound?.(samples));
  }

  /** As on a real line, a key that nothing is waiting for does nothing. */
  press(key: string): void {
    this.#onKey?.(key);
  }

  hangUp(): void {
    this.isDown = true;
    this.hush();
    this.press(HANGUP);
  }

  async close(): Promise<void> {
    await this.#tap?.close();
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    await this.#context.close();
  }

  async say(text: string, language: string): Promise<void> {
    await this.#voice.say('', text, language);
  }

  hush(): void {
    this.#voice.hush();
  }

  nextKey(): Promise<string> {
    return new Promise((resolve) => {
      this.#onKey = resolve;
      if (this.isDown) resolve(HANGUP);
    });
  }

  beep(): Promise<void> {
    return playTone(this.#context, [1000], 0.4);
  }

  /** Time is counted in samples, so a busy page never cuts her off. */
  async record(
    limits: { silence: number; longest: number; key: Promise<string> },
    onSecond: (seconds: number) => void,
  ): Promise<Recorded> {
    const resampler = createResampler(this.#context.sampleRate, LINE_RATE);
    const pieces: Int16Array[] = [];
    let [seconds, lastVoice] = [0, 0];
    const ranOut = new Promise<string>((resolve) => {
      this.#onSound = (samples) => {
        const piece = resampler.push(samples);
        pieces.push(piece);
        seconds += piece.length / LINE_RATE;
        onSecond(Math.floor(seconds));
        if (loudness(piece) > QUIETEST_VOICE) lastVoice = seconds;
        if (seconds - lastVoice >= limits.silence || seconds >= limits.longest) resolve('');
      };
    });
    const key = await Promise.race([limits.key, ranOut]);
    this.#onSound = undefined;
    return { wav: toWav(joinSamples([...pieces, resampler.finish()]), LINE_RATE), key, hasVoice: lastVoice > 0 };
  }
}
