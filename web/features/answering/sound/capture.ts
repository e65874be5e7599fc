import { keepAwake } from './keep-awake';
import { TAP_URL, type Tap, tapMicrophone } from './tap';

export type SoundTrouble = 'refused' | 'no-microphone' | 'unsupported' | 'interrupted';

/** Times are in milliseconds from the start of the take. */
export interface SoundListener {
  /** The microphone is open. */
  started(): void;
  /** Whole MP3 frames, at least once a second. */
  sound(frames: Uint8Array<ArrayBuffer>): void;
  /** Replaces all that `speaking` gave for the same `start`, which may have run past `end`. */
  phrase(phrase: { start: number; end: number; wav: Uint8Array<ArrayBuffer> }): void;
  /** The phrase in progress, as 16 kHz PCM, in step with `sound`, so that a crash cannot lose it. `start` names the phrase. */
  speaking(piece: { start: number; samples: Int16Array<ArrayBuffer> }): void;
  /** From 0 to 1, about ten times a second, with the seconds since anything stood out from the room. */
  level(level: number, sinceSpeech: number): void;
  /** A dead or muted microphone, or no voice above the room for longer than a thoughtful pause. */
  silent(isSilent: boolean): void;
  /** Capture has ended, and all its sound has been given. */
  trouble(trouble: SoundTrouble): void;
}

// Call processing clips a soft voice, and its gating makes a pause look like a dead microphone.
export const VOICE = { channelCount: 1, echoCancellation: false, noiseSuppression: false, autoGainControl: true };
const STALL_MS = 5000;

/** Fetches what recording needs, so that it can start after the network has gone. Never rejects. */
export async function prepareSound(): Promise<void> {
  await Promise.allSettled([import('./pipeline'), fetch(TAP_URL).then((response) => response.blob())]);
}

/** Call within a tap, or Safari keeps the sound off. `stop` gives the last sound and phrase before it resolves. */
export function captureSound(listener: SoundListener): { stop(): Promise<void> } {
  let context: AudioContext | undefined;
  let stream: MediaStream | undefined;
  let tap: Tap | undefined;
  let ending: Promise<void> | undefined;
  let watchdog: number | undefined;
  let finish: Promise<() => void> | undefined;
  const allowSleep = keepAwake();

  function release(): void {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }

  function end(trouble?: SoundTrouble): Promise<void> {
    ending ??= (async () => {
      clearInterval(watchdog);
      await tap?.close();
      release();
      allowSleep();
      context?.close().catch(() => {});
      if (tap) (await finish)?.();
      if (trouble) listener.trouble(trouble);
    })();
    return ending;
  }

  async function open(): Promise<void> {
    // At the device's own rate: Firefox will not connect a microphone to any other.
    const audio = new AudioContext();
    context = audio;
    audio.resume().catch(() => {});

    // Sound waits here until the encoder has loaded.
    const early: Float32Array[] = [];
    let hear = (samples: Float32Array): void => void early.push(samples);
    finish = import('./pipeline').then(
      ({ createPipeline }) => {
        const pipeline = createPipeline(audio.sampleRate, listener);
        hear = pipeline.push;
        for (const samples of early.splice(0)) hear(samples);
        return pipeline.finish;
      },
      () => {
        void end('unsupported');
        return () => {};
      },
    );

    const microphone = navigator.mediaDevices.getUserMedia({ audio: VOICE });
    const connect = tapMicrophone(audio);
    stream = await microphone;
    const connectTo = ending ? undefined : await connect;
    if (ending || !connectTo) return release();

    let flowing = true;
    tap = connectTo(stream, (samples) => {
      flowing = true;
      hear(samples);
    });
    const interrupt = (): void => void end('interrupted');
    for (const track of stream.getTracks()) {
      track.onended = interrupt;
      track.onmute = interrupt;
      if (track.readyState === 'ended') return interrupt();
    }
    audio.onstatechange = () => {
      if (audio.state !== 'running') interrupt();
    };
    audio.resume().catch(interrupt);
    // Safari can stop the sound without any event.
    watchdog = window.setInterval(() => {
      if (!flowing) interrupt();
      flowing = false;
    }, STALL_MS);
    listener.started();
  }

  open().catch((error: unknown) => end(troubleOf(error)));
  return { stop: () => end() };
}

function troubleOf(error: unknown): SoundTrouble {
  const name = error instanceof Error ? error.name : '';
  if (['NotAllowedError', 'SecurityError'].includes(name)) return 'refused';
  if (['NotFoundError', 'NotReadableError', 'OverconstrainedError', 'AbortError'].includes(name))
    return 'no-microphone';
  return 'unsupported';
}
