import { expect, test } from 'vitest';
import { toSentences } from './sentences';

test.each([
  ['en-US', 'we had a goat|he ate hats', 'We had a goat. He ate hats.'],
  ['en-US', 'we went to the|market and|bought eggs', 'We went to the market and bought eggs.'],
  ['en-GB', 'she had a tin|of buttons|of course I took one', 'She had a tin of buttons. Of course I took one.'],
  ['en-US', 'that is how it was|nobody minded', 'That is how it was. Nobody minded.'],
  ['en-US', 'Was it cold?|it was,|very cold', 'Was it cold? It was, very cold.'],
  ['en-US', 'iPads came later| |and then the', 'iPads came later. And then the'],
  ['de-DE', 'ich rief ihn an|er sagte was', 'Ich rief ihn an. Er sagte was.'],
  ['tr-TR', 'izmir güzeldi', 'İzmir güzeldi.'],
  ['zh-CN', '我们有一只羊|它很老', '我们有一只羊。它很老。'],
])('in %s, "%s" becomes "%s"', (language, phrases, text) => {
  expect(toSentences(phrases.split('|'), language)).toBe(text);
});
