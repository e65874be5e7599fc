import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { englishIn } from '../english-words';
import { mapWords } from '../icu';

const messages = globSync('messages/es/*.json')
  .flatMap((file) => Object.entries(JSON.parse(readFileSync(file, 'utf8'))))
  .map(([key, message]) => [key, mapWords(message, String, () => ' ')]);
const keysOf = (isFaulty) => messages.filter(([, words]) => isFaulty(words)).map(([key, words]) => `${key}: ${words}`);

test('English is told from Spanish', () => {
  expect(englishIn('No pudimos guardar. Try again, por favor.')).toEqual(['try', 'again']);
});

test('no Spanish message holds an English word', () => {
  // The API's own values, settings, codes and a voice's name.
  const fixed = /"\w+"|\b[A-Z_]{2,}\b|Polly\S+/g;
  expect(keysOf((words) => englishIn(words.replace(fixed, '')).length > 0)).toEqual([]);
});

test('a question or an exclamation opens as well as closes', () => {
  expect(keysOf((words) => /\?/.test(words) !== /¿/.test(words) || /!/.test(words) !== /¡/.test(words))).toEqual([]);
});

test('she is usted, of no gender', () => {
  const familiar =
    /(?<!\p{L})(?:tú|tus?|te|tienes|puedes|vosotros|estimad[oa]|bienvenido)(?!\p{L})|[oa]\/[oa]\b|\(a\)/iu;
  // An example of what a daughter might ask is in the daughter's words.
  expect(keysOf((words) => familiar.test(words.replace(/^Por ejemplo:.*/, '')))).toEqual([]);
});
