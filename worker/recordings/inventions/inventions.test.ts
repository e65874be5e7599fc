import { expect, test } from 'vitest';
import failingInputs from './failing-inputs.json';
import { withoutInventions } from './inventions';

const hints = ['Orla', 'Benedict', 'Tess', 'Hugh', 'Tralee'];

function filtered(text, { seconds = 6, hints = [], before = '', segments = [], voicedSeconds = null } = {}) {
  return withoutInventions({ text, segments, voicedSeconds }, { seconds, hints, before });
}

test.each(failingInputs)('$kind: $input', ({ input, mustContain, mustNotContain, ...speech }) => {
  for (const words of mustContain) expect(filtered(input, speech)).toContain(words);
  for (const words of mustNotContain) expect(filtered(input, speech)).not.toContain(words);
});

test.each([
  ' you',
  '...',
  'Thank you so much for watching, see you next time!',
  "Don't forget to like and subscribe!",
  'Merci d’avoir regardé cette vidéo !',
  'Untertitel im Auftrag des ZDF, 2017',
  'Sottotitoli e revisione a cura di QTSS',
  'Субтитры сделал DimaTorzok',
  'Dziękuję za oglądanie!',
  'Altyazı M.K.',
  'ご視聴ありがとうございました',
  '*door closes*',
  '♪ ♪',
  '(risas)',
  'Benedict, Tess, Hugh.',
  'Hugh, Orla, Hugh',
])('"%s" is dropped, alone or after her words', (text) => {
  expect(filtered(text, { hints })).toBe('');
  if (text !== ' you') expect(filtered(`We went home. ${text}`, { hints })).toBe('We went home.');
});

test.each([
  'Thank you.',
  'Thank you for watching the children.',
  'I said, "Thanks for watching."',
  'We used to subscribe to the Herald.',
  'The subtitles were by my brother.',
  'No, no, no, no, no, no, never.',
  'I told him so. I told him so. I told him so.',
  'My aunt (the tall one) came too.',
  'Orla, Benedict and Tess.',
  'There were Orla, Benedict, Tess, Hugh.',
  'Hugh, Orla, Tess.',
  'Orla.',
])('"%s" stays', (text) => expect(filtered(text, { hints })).toBe(text));

test('if she sings, the words stay', () => {
  expect(filtered('♪ Sleep now, the barn is shut ♪')).toBe('Sleep now, the barn is shut');
});

test('a loop is said once, with or without its last, broken round', () => {
  expect(filtered(`We left. ${'It was cold. '.repeat(30)}It was`)).toBe('We left. It was cold.');
  expect(filtered(`${'It was cold. '.repeat(5)}It was late when we got in.`)).toBe(
    'It was cold. It was late when we got in.',
  );
});

test('what the provider reports decides what the text alone cannot', () => {
  const twice = 'It was cold. It was cold.';
  expect(filtered(twice, { segments: [{ text: twice, compression_ratio: 1.4 }] })).toBe(twice);
  expect(filtered(twice, { segments: [{ text: twice, compression_ratio: 2.9 }] })).toBe('It was cold.');
  expect(filtered('Thank you.', { voicedSeconds: 0 })).toBe('');
  expect(filtered('Bye.', { segments: [{ text: 'Bye.', no_speech_prob: 0.95, avg_logprob: -0.8 }] })).toBe('');
  expect(filtered('Bye.', { segments: [{ text: 'Bye.', no_speech_prob: 0.95, avg_logprob: -0.3 }] })).toBe('Bye.');
});

test('more words than could fit the sound are not hers', () => {
  const text = 'The government announced today that the new railway between the two cities will open in spring.';
  expect([filtered(text), filtered(text, { seconds: 1 }), filtered(text, { voicedSeconds: 0.4 })]).toEqual([
    text,
    '',
    '',
  ]);
});

test('her last phrase, read back from the prompt, is not said again', () => {
  const before = 'We kept bees behind the old barn';
  expect(filtered('We kept bees behind the old barn.', { before })).toBe('');
  expect(filtered('The old barn burned down.', { before })).toBe('The old barn burned down.');
});
