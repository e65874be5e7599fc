import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { SOUND } from '../../schema/voice';
import { createPipeline } from '../../web/features/answering/sound/pipeline';
import { cutAtPauses } from '../../worker/recordings/kept-sound';
import { loudnessOfFrames } from '../../worker/recordings/mp3';

const folder = mkdtempSync(join(tmpdir(), 'reminis-sound-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (program, args) => execFileSync(program, args, { maxBuffer: 2 ** 26 });

function save(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** Records a clip, and a three-second pause after it, as a microphone at `rate` would give them. */
function record(clip, rate, volume = 1) {
  const file = fileURLToPath(new URL(`../../../shared/data/audio/${clip}.wav`, import.meta.url));
  const filter = `volume=${volume},apad=pad_dur=3`;
  const raw = run('ffmpeg', ['-v', 'error', '-i', file, '-af', filter, '-ar', `${rate}`, '-f', 'f32le', '-']);
  const samples = new Float32Array(new Uint8Array(raw).buffer);
  const pieces = [];
  const phrases = [];
  const pipeline = createPipeline(rate, {
    sound: (frames) => pieces.push(frames),
    phrase: (phrase) => phrases.push(phrase),
    speaking() {},
    level() {},
    silent() {},
  });
  for (let at = 0; at < samples.length; at += 2048) pipeline.push(samples.subarray(at, at + 2048));
  pipeline.finish();
  return { pieces, phrases, mp3: Buffer.concat(pieces), seconds: samples.length / rate };
}

const transcribe = (wav) => `${run('pocketsphinx_continuous', ['-infile', wav, '-logfn', '/dev/null'])}`;

describe('real speech', () => {
  it('comes as whole frames that each stand alone, at least once a second', () => {
    const { pieces, mp3 } = record('jfk', 44_100);
    for (const piece of pieces) {
      expect(piece.length % SOUND.frameBytes).toBe(0);
      expect(piece.length).toBeLessThanOrEqual(SOUND.bytesPerSecond);
    }
    // The header, then how far back the frame's data begins.
    const openings = new Set();
    for (let at = 0; at < mp3.length; at += SOUND.frameBytes) openings.add(mp3.toString('hex', at, at + 5));
    expect([...openings]).toEqual(['fff364c400']);
  });

  it('joins end to end into a recording of the right length', () => {
    const takes = [record('jfk', 48_000), record('librivox-0890', 44_100), record('librivox-0870', 16_000)];
    const joined = Buffer.concat(takes.map((take) => take.mp3));
    const probe = run('ffprobe', ['-v', 'error', '-show_streams', '-of', 'json', save('joined.mp3', joined)]);
    const [stream] = JSON.parse(probe).streams;
    expect(stream).toMatchObject({ codec_name: 'mp3', sample_rate: '24000', channels: 1, bit_rate: '48000' });
    expect(Number(stream.duration)).toBeCloseTo(joined.length / SOUND.bytesPerSecond, 2);
    for (const { mp3, seconds } of takes) {
      const padding = mp3.length / SOUND.bytesPerSecond - seconds;
      expect(padding).toBeGreaterThanOrEqual(0);
      expect(padding).toBeLessThan(0.1);
    }
  });

  it.each([1, 0.1])('can be understood from its phrase at volume %d', (volume) => {
    const { phrases } = record('librivox-0870', 48_000, volume);
    expect(phrases).toHaveLength(1);
    expect(transcribe(save('phrase.wav', phrases[0].wav))).toContain('consider how much');
  });

  it('is cut in its pauses when only the recording was kept', async () => {
    const clips = [0.1, 1, 0.3].flatMap((volume) =>
      ['jfk', 'librivox-0870'].map((clip) => record(clip, 16_000, volume)),
    );
    const lengths = clips.map(({ mp3 }) => (1000 * mp3.length) / SOUND.bytesPerSecond);
    const pauseEnds = lengths.map((_, at) => lengths.slice(0, at + 1).reduce((sum, length) => sum + length));
    const spans = cutAtPauses(await loudnessOfFrames(clips.map(({ mp3 }) => mp3)));
    expect(spans.length).toBeGreaterThan(2);
    for (const { start, end } of spans) {
      expect(end - start).toBeLessThan(30_000);
      expect(pauseEnds.some((pauseEnd) => end <= pauseEnd + 1 && end > pauseEnd - 3200)).toBe(true);
    }
  });

  it('can be understood from its recording', () => {
    const wav = join(folder, 'decoded.wav');
    const mp3 = save('take.mp3', record('librivox-0870', 44_100).mp3);
    run('ffmpeg', ['-v', 'error', '-i', mp3, '-ar', '16000', '-bitexact', wav]);
    expect(transcribe(wav)).toContain('consider how much');
  });
});
