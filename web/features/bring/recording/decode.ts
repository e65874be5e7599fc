import { ADTS, AudioSampleSink, BlobSource, FLAC, Input, MATROSKA, MP3, MP4, OGG, QTFF, WAVE, WEBM } from 'mediabunny';
import { m } from '#messages';
import { MAX_IMPORTED_SECONDS } from '../../../../schema/bring';
import { SOUND } from '../../../../schema/voice';
import { cannotBring } from '../found';

const FORMATS = [MP4, QTFF, MATROSKA, WEBM, WAVE, OGG, FLAC, MP3, ADTS];
/** What a browser with no streaming decoder can hold at once. */
const WHOLE_MINUTES = 15;
const WHOLE_BYTES = 150 * 2 ** 20;
/** What is read and dropped at once is freed at once. Longer-lived buffers wait for the rare, full collection. */
const SMALL_READS = { maxCacheSize: 2 ** 18, useStreamReader: false };

const DAMAGED = m.decode_we_could_not();
const NO_SOUND = m.decode_this_video_has();
const TOO_LONG = m.decode_it_is_longer({ hours: MAX_IMPORTED_SECONDS / 3600 });
const NO_DECODER = m.decode_this_browser_can({ wholeMinutes: WHOLE_MINUTES });

/** Mono sound, and the second at which it begins. */
export interface Stretch {
  at: number;
  sampleRate: number;
  samples: Float32Array;
}

export interface Sound {
  seconds: number;
  /** A little at a time, so that hours take no more memory than minutes. */
  read(from: number, to: number): AsyncIterable<Stretch>;
}

/** A tape often has sound on one side only, so the sides are mixed and neither is picked. */
function mixed(channels: Float32Array[]): Float32Array {
  const [first = new Float32Array(), ...others] = channels;
  for (const other of others) for (let at = 0; at < first.length; at++) first[at] = (first[at] ?? 0) + (other[at] ?? 0);
  if (others.length > 0) for (let at = 0; at < first.length; at++) first[at] = (first[at] ?? 0) / channels.length;
  return first;
}

function trimmed({ at, sampleRate, samples }: Stretch, from: number, to: number): Stretch {
  const index = (second: number): number => Math.max(0, Math.round((second - at) * sampleRate));
  return { at: Math.max(at, from), sampleRate, samples: samples.subarray(index(from), index(to)) };
}

/** Each stretch is written over by the next: a fresh array for each would leave gigabytes an hour to be collected. */
async function* streamed(sink: AudioSampleSink, from: number, to: number): AsyncGenerator<Stretch> {
  let planes = new Float32Array();
  try {
    for await (const sample of sink.samples(from, to)) {
      const { numberOfChannels, numberOfFrames: frames, timestamp: at, sampleRate } = sample;
      if (planes.length < numberOfChannels * frames) planes = new Float32Array(numberOfChannels * frames);
      const channels = Array.from({ length: numberOfChannels }, (_, planeIndex) => {
        const plane = planes.subarray(planeIndex * frames, (planeIndex + 1) * frames);
        sample.copyTo(plane, { planeIndex, format: 'f32-planar' });
        return plane;
      });
      sample.close();
      yield trimmed({ at, sampleRate, samples: mixed(channels) }, from, to);
    }
  } catch {
    throw cannotBring(DAMAGED);
  }
}

async function decodedWhole(file: File): Promise<Sound> {
  const context = new OfflineAudioContext(1, 1, SOUND.sampleRate);
  const decoded = await context.decodeAudioData(await file.arrayBuffer()).catch(() => {
    throw cannotBring(DAMAGED);
  });
  const channels = Array.from({ length: decoded.numberOfChannels }, (_, channel) => decoded.getChannelData(channel));
  const whole = { at: 0, sampleRate: decoded.sampleRate, samples: mixed(channels) };
  return {
    seconds: decoded.duration,
    async *read(from, to) {
      for (let at = from; at < to; at++) yield trimmed(whole, at, Math.min(at + 1, to));
    },
  };
}

export async function openSound(file: File): Promise<Sound> {
  const input = new Input({ source: new BlobSource(file, SMALL_READS), formats: FORMATS });
  const damaged = (): never => {
    throw cannotBring(DAMAGED);
  };
  const track = await input.getPrimaryAudioTrack().catch(damaged);
  if (!track) throw cannotBring((await input.getPrimaryVideoTrack()) ? NO_SOUND : DAMAGED);
  const seconds = await track.computeDuration().catch(damaged);
  if (seconds > MAX_IMPORTED_SECONDS + 1) throw cannotBring(TOO_LONG);
  if (await track.canDecode()) return { seconds, read: (from, to) => streamed(new AudioSampleSink(track), from, to) };
  if (seconds > WHOLE_MINUTES * 60 || file.size > WHOLE_BYTES) throw cannotBring(NO_DECODER);
  return decodedWhole(file);
}
