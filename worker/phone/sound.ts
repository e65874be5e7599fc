import { createFrameEncoder } from '../../schema/sound/mp3';
import { createResampler } from '../../schema/sound/resample';
import { FULL_SCALE, loudness } from '../../schema/sound/samples';
import { MAX_SOUND_PIECE_BYTES, SOUND } from '../../schema/voice';
import { readWav } from '../recordings/wav';

/** About -46 dBFS, which is above a line's own hiss. */
const SURELY_SPEECH = 0.005;
/** About -60 dBFS. Between the two, a voice is known by standing out from the hiss. */
const QUIETEST_SPEECH = 0.001;
/** Of tenths of a second: more than a click, or the tail of the tone. */
const FEWEST_SPOKEN = 3;

function hasSpeech(levels: number[]): boolean {
  const hiss = levels.toSorted((a, b) => a - b)[Math.floor(levels.length / 10)] ?? 0;
  const least = Math.min(SURELY_SPEECH, Math.max(QUIETEST_SPEECH, 3 * hiss));
  return levels.filter((level) => level > least).length >= FEWEST_SPOKEN;
}

/** A call's WAV as the MP3 that every recording is kept as, in pieces. None if nobody spoke. */
export function* piecesOf(wav: Uint8Array): Generator<Uint8Array> {
  const pcm = readWav(wav);
  if (!pcm) throw new Error('The recording is not a 16-bit mono WAV');
  const { sampleRate, data } = pcm;
  const samples = new Int16Array(new Uint8Array(data).buffer, 0, data.length >> 1);
  const step = Math.round(sampleRate / 10);
  const tenths = Array.from({ length: Math.ceil(samples.length / step) }, (_, at) =>
    samples.subarray(at * step, (at + 1) * step),
  );
  if (!hasSpeech(tenths.map((tenth) => loudness(tenth)))) return;

  const [encoder, resampler] = [createFrameEncoder(), createResampler(sampleRate, SOUND.sampleRate)];
  let [held, bytes]: [Uint8Array[], number] = [[], 0];
  for (const tenth of tenths) {
    const frames = encoder.push(resampler.push(Float32Array.from(tenth, (sample) => sample / FULL_SCALE)));
    held.push(frames);
    bytes += frames.length;
    if (bytes < MAX_SOUND_PIECE_BYTES) continue;
    yield Buffer.concat(held);
    [held, bytes] = [[], 0];
  }
  yield Buffer.concat([...held, encoder.push(resampler.finish()), encoder.finish()]);
}
