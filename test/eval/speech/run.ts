// Measures the way from a voice to the book with a real Whisper. SPEECH=tuning uses the set that the rules are tuned on.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startWhisper } from '../../../cli/whisper/whisper';
import { ensureChromium, ensurePeers } from '../../programs';
import { startServer } from '../../server';
import { evaluateFilter } from './filter';
import { noiseClips } from './noises';
import { CACHE, realRecordings, syntheticReadings } from './readings';
import { countNames, judgePauses, namesIn, plainWords, wordErrors } from './scores';
import { CONDITIONS, joined, quiet } from './sound';
import { hearWholeFile, newAuthor, tellInChromium, tellUnpaced } from './telling';

const TUNING = process.env.SPEECH === 'tuning';
const sum = (list, measure) => list.reduce((total, one) => total + measure(one), 0);
const shown = (count, of) => `${count} of ${of} (${((100 * count) / of).toFixed(1)}%)`;

test('the filter, on text alone', () => {
  const { caught, kept, sentences } = evaluateFilter();
  console.table({
    'Model-written inventions removed': shown(caught.count, caught.of),
    'Model-written look-alikes kept whole': shown(kept.count, kept.of),
    'Real spoken sentences kept whole': shown(sentences.count, sentences.of),
  });
  expect(sentences.count).toBe(sentences.of);
});

describe('speech', () => {
  let whisper;
  let server;
  let readings;
  let noises;
  /** Each recording, in each condition, with what came of it. */
  const told = [];

  beforeAll(async () => {
    process.env.CHROMIUM_PATH = ensureChromium();
    ensurePeers();
    mkdirSync(CACHE, { recursive: true });
    readings = syntheticReadings(TUNING ? 'tuning' : 'report');
    noises = noiseClips(TUNING ? 100 : 1);
    whisper = await startWhisper(process.env.TRANSCRIPTION_MODEL || undefined);
    server = await startServer(whisper.settings);
    console.log(`Transcriber: ${whisper.settings.TRANSCRIPTION_MODEL}. Transcripts are left in .cache/speech.`);
  }, 0);

  afterAll(async () => {
    await server?.stop();
    whisper?.stop();
  });

  test('word errors, through the product and for each whole file', async () => {
    const voices = { real: TUNING ? [] : realRecordings(), synthetic: readings };
    for (const [condition, alter] of Object.entries(CONDITIONS)) {
      for (const [voice, recordings] of Object.entries(voices)) {
        for (const [index, recording] of recordings.entries()) {
          const samples = alter(joined([recording.samples, quiet(1)]));
          const paced = !TUNING && index === 0 && (voice === 'synthetic' || condition === 'as is');
          told.push({ ...recording, samples, condition, voice, paced, whole: await hearWholeFile(whisper, samples) });
        }
      }
    }
    const tellAll = async (paced, tell) => {
      for (const one of told.filter((other) => other.paced === paced)) {
        one.author = await newAuthor(server.address);
        one.result = await tell(one.author, one.samples);
      }
    };
    await Promise.all([tellAll(true, tellInChromium), tellAll(false, tellUnpaced)]);
    writeFileSync(
      join(CACHE, 'told.json'),
      JSON.stringify(told, ['voice', 'condition', 'text', 'whole', 'result', 'heard', 'book'], 1),
    );

    const groups = Map.groupBy(told, ({ voice, condition }) => `${voice}, ${condition}`);
    groups.set(
      'of those, in Chromium',
      told.filter(({ paced }) => paced),
    );
    const table = {};
    for (const [name, group] of [...groups].filter(([, some]) => some.length > 0)) {
      const words = sum(group, ({ text }) => plainWords(text).length);
      const rate = (pick) => Number(((100 * sum(group, (one) => wordErrors(one.text, pick(one)))) / words).toFixed(1));
      table[name] = { words, 'whole file': rate(({ whole }) => whole), Reminis: rate(({ result }) => result.text) };
      expect.soft(table[name].Reminis, name).toBeLessThanOrEqual(table[name]['whole file'] + 1);
    }
    console.table(table);
  });

  test.skipIf(TUNING)('the centenarian’s words are in his PDF', async () => {
    const reply = await told[0].author.send('POST', '/api/autobiography/download/pdf', '{}');
    const file = join(CACHE, 'fountain-hughes.pdf');
    writeFileSync(file, await reply.bytes());
    expect(plainWords(execFileSync('pdftotext', [file, '-'], { encoding: 'utf8' })).join(' ')).toContain(
      'never had no shoes',
    );
  });

  test('pauses', () => {
    const judged = told.filter(({ parts }) => parts).flatMap(({ parts, result }) => judgePauses(parts, result.book));
    const { thinking, end } = Object.groupBy(judged, ({ kind }) => kind);
    const ended = (pauses) => sum(pauses, (pause) => Number(pause.ended));
    console.table({
      'Thinking pauses that end a sentence in the book': shown(ended(thinking), thinking.length),
      'Pauses between sentences that do': shown(ended(end), end.length),
    });
    expect(ended(thinking) / thinking.length).toBeLessThanOrEqual(0.1);
  });

  test('names', async () => {
    const recall = { without: [], with: [] };
    for (const { text, samples, result } of told.filter(({ parts, condition }) => parts && condition === 'as is')) {
      const names = namesIn(text);
      if (names.length === 0) continue;
      const hinted = await tellUnpaced(await newAuthor(server.address, names), samples);
      recall.without.push({ ...countNames(names, text, result.text), errors: wordErrors(text, result.text) });
      recall.with.push({ ...countNames(names, text, hinted.text), errors: wordErrors(text, hinted.text) });
    }
    const total = (hints, figure) => sum(recall[hints], (one) => one[figure]);
    const row = (hints) => ({
      right: shown(total(hints, 'count'), total(hints, 'of')),
      'word errors': total(hints, 'errors'),
    });
    console.table({ 'Names, without hints': row('without'), 'Names, with hints': row('with') });
    expect(total('with', 'count')).toBeGreaterThanOrEqual(total('without', 'count'));
  });

  test('noise, hum, music and knocks', async () => {
    const results = [];
    for (const [index, clip] of noises.entries()) {
      const names = index % 2 ? ['Fenwick', 'Marrowby', 'Odalys', 'Pellworth'] : [];
      results.push(await tellUnpaced(await newAuthor(server.address, names), clip));
    }
    console.table({
      Clips: results.length,
      'Sent to the transcriber': sum(results, ({ phrases }) => Number(phrases > 0)),
      'For which it wrote words': sum(results, ({ heard }) => Number(heard !== '')),
      'Words that reached an answer': sum(results, ({ text }) => plainWords(text).length),
    });
    expect(results.map(({ text }) => text).filter(Boolean)).toEqual([]);
  });
});
