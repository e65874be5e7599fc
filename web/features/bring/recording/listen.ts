import { m } from '#messages';
import { createFrameEncoder } from '../../../../schema/sound/mp3';
import { createResampler, type Resampler } from '../../../../schema/sound/resample';
import { MAX_SOUND_PIECE_BYTES, SOUND } from '../../../../schema/voice';
import { cannotBring } from '../found';
import type { Sound, Stretch } from './decode';
import { LEVELS_PER_SECOND, type Part, splitAtPauses } from './pauses';

const SILENT = m.recording_listen_there_is_no();
const TURN_MS = 50;

/** Decoding never waits for anything, so the page would freeze unless it is given a turn now and then. */
async function* inTurns(stretches: AsyncIterable<Stretch>, onTurn: (second: number) => void): AsyncGenerator<Stretch> {
  let began = performance.now();
  for await (const stretch of stretches) {
    yield stretch;
    if (performance.now() - began < TURN_MS) continue;
    onTurn(stretch.at);
    // Not a timer, which a tab in the background gets only once a second.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    began = performance.now();
  }
}

/** Listens to the whole recording once, for its pauses. */
export async function findParts(sound: Sound, onProgress: (share: number) => void): Promise<Part[]> {
  const squares = new Float32Array(Math.ceil(sound.seconds * LEVELS_PER_SECOND));
  const all = inTurns(sound.read(0, sound.seconds), (second) => onProgress(second / sound.seconds));
  for await (const { at, sampleRate, samples } of all) {
    const step = Math.round(sampleRate / LEVELS_PER_SECOND / 10);
    for (let from = 0; from < samples.length; from += step) {
      const end = Math.min(from + step, samples.length);
      let sum = 0;
      for (let index = from; index < end; index++) sum += (samples[index] ?? 0) ** 2;
      const level = Math.floor((at + from / sampleRate) * LEVELS_PER_SECOND);
      squares[level] = (squares[level] ?? 0) + (sum * LEVELS_PER_SECOND) / sampleRate;
    }
  }
  const parts = splitAtPauses(squares.map(Math.sqrt));
  if (parts.length === 0) throw cannotBring(SILENT);
  return parts;
}

/** One part as the MP3 that every recording is kept as, in pieces of up to a minute. */
export async function* encodePart(
  sound: Sound,
  { start, end }: Part,
  onSecond: (second: number) => void,
): AsyncGenerator<Blob> {
  const encoder = createFrameEncoder();
  let resampler: Resampler | undefined;
  let [held, bytes]: [Uint8Array<ArrayBuffer>[], number] = [[], 0];
  for await (const { sampleRate, samples } of inTurns(sound.read(start, end), onSecond)) {
    resampler ??= createResampler(sampleRate, SOUND.sampleRate);
    const frames = encoder.push(resampler.push(samples));
    if (bytes + frames.length > MAX_SOUND_PIECE_BYTES) {
      yield new Blob(held);
      [held, bytes] = [[], 0];
    }
    held.push(frames);
    bytes += frames.length;
  }
  if (bytes > 0) yield new Blob(held);
  if (resampler) yield new Blob([encoder.push(resampler.finish()), encoder.finish()]);
}
