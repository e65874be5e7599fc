// What the evaluation listens to: the real recordings, and real transcripts read by Piper.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../cli/project.ts';
import { pythonWith } from '../../../cli/whisper/python.ts';
import { decode, joined, quiet, RATE, seeded } from './sound.ts';

const DATA = join(ROOT, '../shared/data');
export const CACHE = join(ROOT, '.cache/speech');
const TAKE_SECONDS = 180;
/** A line of capitalized words before a timecode. */
const TOPIC = /^ +(?:(?:[A-Z]\S*|and|of|[–-])(?: +|$))+\n\s*(?=\d\d:)/gm;

export const digest = (value) => createHash('sha256').update(value).digest('hex').slice(0, 16);

export function realRecordings() {
  return ['fountain-hughes-1949.mp3', 'jfk.wav', 'librivox-0870.wav', 'librivox-0890.wav'].map((name) => ({
    samples: decode('-i', join(DATA, 'audio', name)),
    text: readFileSync(join(DATA, 'audio', name.replace(/\.\w+$/, '.txt')), 'utf8').replace(/^\w+: /gm, ''),
  }));
}

/** Each speaker's answers, without timecodes, topic words and the transcriber's remarks. */
export function spokenAnswers() {
  const read = (name) => readFileSync(join(DATA, 'spoken', name), 'utf8');
  const jessop = read('01_BC_DV_JESSOP-raw.txt')
    .split(/^\f?(?=[IR] {2})/m)
    .filter((turn) => turn.startsWith('R '))
    .map((turn) => turn.slice(1).replace(TOPIC, ' '))
    .map((turn) => turn.replace(/\d\d:\d\d:\d\d(:\d\d)?|\[.*?\]|\(.*?\)|^SIDE \d$/gm, ' '));
  const deposition = JSON.parse(read('jeanne-de-mohrenschildt.json')).turns.map(({ answer }) => answer);
  const plain = (text) => text.replace(/\s+/g, ' ').trim();
  return { jessop: jessop.map(plain), deposition: deposition.map(plain) };
}

/** What is said between pauses. One in two of the longer sentences has a thinking pause, at a random word. */
function script(answers, random) {
  const sentences = answers
    .filter((answer) => answer.split(' ').length >= 12)
    .flatMap((answer) => answer.replace(/ ?(-{2,}|…|–)/g, ', ').split(/(?<=[a-z0-9]{2}[.?!])(?<!Mr\.|Mrs\.|Dr\.) /))
    .map((sentence) => sentence.replace(/[\s,]+$/, '.').split(/\s+/))
    .filter((words) => /\p{L}/u.test(words[0]));
  return sentences.map((words) => {
    const after = random() < 0.5 ? { pause: 0.4 } : { pause: 1 + 2 * random(), kind: 'end' };
    if (words.length < 8 || random() > 1 / 2) return [{ text: words.join(' '), ...after }];
    const at = 2 + Math.floor(random() * (words.length - 4));
    const opening = `${words
      .slice(0, at)
      .join(' ')
      .replace(/\p{P}+$/u, '')},`;
    return [
      { text: opening, pause: 1 + 4 * random(), kind: 'thinking' },
      { text: words.slice(at).join(' '), ...after },
    ];
  });
}

function speak(voice, texts) {
  const input = JSON.stringify(texts);
  const folder = join(CACHE, `${voice}-${digest(input)}`);
  if (!existsSync(folder)) {
    const python = pythonWith('piper', join(import.meta.dirname, 'requirements.txt'));
    mkdirSync(`${folder}.draft`, { recursive: true });
    execFileSync(python, [join(import.meta.dirname, 'speak.py'), voice, `${folder}.draft`], { input });
    renameSync(`${folder}.draft`, folder);
  }
  return (number) => decode('-i', join(folder, `${number}.wav`));
}

/** `count` takes of three minutes. Each is `{samples, text, parts}`, a part being what is said up to a pause. */
function readAloud(voice, answers, count, seed) {
  let budget = count * 480;
  const sentences = script(answers, seeded(seed)).filter((parts) => {
    budget -= parts.flatMap(({ text }) => text.split(' ')).length;
    return budget > 0;
  });
  const texts = sentences.flat().map(({ text }) => text);
  const soundOf = speak(voice, texts);
  let number = 0;
  return Array.from({ length: count }, () => {
    const [parts, pieces] = [[], [quiet(1.5)]];
    while (pieces.reduce((sum, piece) => sum + piece.length, 0) < TAKE_SECONDS * RATE) {
      for (const part of sentences.shift()) {
        parts.push(part);
        pieces.push(soundOf(number++), quiet(part.pause));
      }
    }
    return { samples: joined(pieces), text: parts.map(({ text }) => text).join(' '), parts };
  });
}

/** The rules are tuned on the deposition's second half, in a third voice. What is reported is none of that. */
export function syntheticReadings(purpose) {
  const { jessop, deposition } = spokenAnswers();
  const half = deposition.length / 2;
  if (purpose === 'tuning') return readAloud('en_US-ljspeech-medium', deposition.slice(half), 4, 3);
  return [
    ...readAloud('en_US-john-medium', deposition.slice(0, half), 3, 1),
    ...readAloud('en_GB-cori-high', jessop, 4, 2),
  ];
}
