import { expect, test } from 'vitest';
import { chooseWords, joinPhrases } from './transcript';

test.each([
  ['en-US', 'She flew in and designed.|a collection.', 'She flew in and designed a collection.'],
  ['en-US', 'It was because...|Of the children.', 'It was because of the children.'],
  ['en-US', 'We went to.|Tralee that year.', 'We went to Tralee that year.'],
  ['en-US', 'I mean it.|and he knew.', 'I mean it, and he knew.'],
  ['en-US', 'At my next firm, I.|gave it up.', 'At my next firm, I gave it up.'],
  ['en-US', 'Our old teacher.|Was a tyrant.', 'Our old teacher was a tyrant.'],
  ['en-US', 'We left.|Was it wise?', 'We left. Was it wise?'],
  ['en-US', 'We had a shop in.|New York.', 'We had a shop in New York.'],
  ['en-US', 'We moved in.|Father painted it.', 'We moved in. Father painted it.'],
  ['en-US', 'That was December.|7, a Sunday.', 'That was December 7, a Sunday.'],
  ['en-US', 'It is not needed.|he thinks it is.', 'It is not needed, he thinks it is.'],
  ['en-US', 'I thought.|he would come.', 'I thought he would come.'],
  ['en-US', 'She came in|She had to study.', 'She came in. She had to study.'],
  ['en-US', 'That is how it was.|We managed.', 'That is how it was. We managed.'],
  ['en-US', 'Was it cold?|it was.', 'Was it cold? It was.'],
  ['en-US', 'He was with the U.S.|army then.', 'He was with the U.S. army then.'],
  ['de-DE', 'Er sagte was.|Wir gingen.|nach Hause.', 'Er sagte was. Wir gingen nach Hause.'],
  ['en-US', 'We left.|[…]||[…]|and came back.', 'We left. […] and came back.'],
  ['en-US', '[…]|', ''],
])('in %s, "%s" becomes "%s"', (language, phrases, text) => {
  expect(joinPhrases(phrases.split('|'), language)).toBe(text);
});

test.each([
  ['a finished transcript wins', 'we had a boat you know', 'We had a goat.', true, 'transcript'],
  ['unless it is under half as long', 'we had a boat called bishop', 'We had.', true, 'seen'],
  ['an unfinished one must have got as far', 'we had a boat you know', 'We had a goat.', false, 'seen'],
  ['so must one with a gap', 'we had a boat you know', 'We had a goat. […]', true, 'seen'],
  ['a gap is marked after words that were only the transcript', 'We had.', 'We had. […]', true, 'transcript'],
])('%s', (_, seen, transcript, finished, winner) => {
  expect(chooseWords(seen, transcript, finished)).toBe({ seen, transcript }[winner]);
});
