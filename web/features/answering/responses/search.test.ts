import { expect, test } from 'vitest';
import { search } from './search';

const answer = {
  questionText: 'Who lived next door?',
  originalTranscript: 'Łucja O’Brien ran the café on Große Straße.\n\nShe gave 李 10% off.',
  processedSummary: 'A tidied telling.',
};

test.each([
  'LUCJA',
  "o'brien",
  'CAFE',
  'cafe\u0301',
  'grosse strasse',
  'straße. she',
  '李',
  '10%',
  ' next  door ',
  'tidied',
  '',
])('a search for "%s" finds the answer', (phrase) => expect(search([answer], phrase)).toEqual([answer]));

test.each(['caf_', 'ran%café', '.*', '(', 'door? Łucja', 'a'.repeat(200)])(
  'a search for "%s" finds nothing',
  (phrase) => expect(search([answer], phrase)).toEqual([]),
);
