import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTranscript } from './merge-transcript';
import { tokensOf } from './word-match';

test.each([
  [
    'later words follow her correction',
    ['We kept wasps.', 'We kept peas.', 'We kept bees. Father sold the honey.'],
    'We kept wasps. Father sold the honey.',
  ],
  [
    'words that she left alone are improved',
    ['Siobhan had a boat', 'Shivon had a boat', 'Chevonne had a goat.'],
    'Siobhan had a goat.',
  ],
  [
    'a gap is filled where it was',
    [
      'We left Cork. […] Then it snowed.',
      'We left York. […] Then it snowed.',
      'We left York. Mam cried all day. Then it snowed.',
    ],
    'We left Cork. Mam cried all day. Then it snowed.',
  ],
  [
    'what she cut stays cut',
    [
      'He was kind. He sang.',
      'He was kind. He drank to much. He sang.',
      'He was kind. He drank too much. He sang. We all did.',
    ],
    'He was kind. He sang. We all did.',
  ],
  [
    'what she typed from memory is not told twice',
    ['We kept bees. Father sold the honey.', 'We kept bees.', 'We kept bees. Father sold the honey. It paid the rent.'],
    'We kept bees. Father sold the honey. It paid the rent.',
  ],
  [
    'another take that begins alike is left alone',
    ['We had a farm.\n\nThey had a goat.\n\nThe end.', 'We had a goat.', 'Well we had a goat. It ate hats.'],
    'We had a farm.\n\nThey had a goat. It ate hats.\n\nThe end.',
  ],
  [
    'her paragraph break stands',
    ['We kept bees.\n\nThey stung pa.', 'We kept bees. They stung pa.', 'We kept bees. They stung Pa. He swore.'],
    'We kept bees.\n\nThey stung Pa. He swore.',
  ],
  [
    'if she rewrote it all, only new speech is added',
    ['Hives.', 'we kept peas', 'We kept bees. They stung.'],
    'Hives.\n\nThey stung.',
  ],
])('%s', (_, texts, merged) => expect(mergeTranscript(...texts)).toBe(merged));

/** Each phrase has two words of its own, by which it is counted, among words that all phrases share. */
const phrase = fc.record({
  common: fc.array(fc.constantFrom('the', 'we', 'and', 'was', 'a'), { minLength: 2, maxLength: 6 }),
  seen: fc.boolean(),
  misheard: fc.boolean(),
});

test('no phrase is lost or doubled, and her correction stands', async () => {
  const told = fc.record({
    phrases: fc.array(phrase, { minLength: 2, maxLength: 8 }),
    corrected: fc.nat(),
    marksGaps: fc.boolean(),
    around: fc.constantFrom(['', ''], ['We and the rest.\n\n', '\n\nAnd we was a pair.']),
  });
  const holds = fc.property(told, ({ phrases, corrected, marksGaps, around: [before, after] }) => {
    const all = phrases.map((one, at) => ({ ...one, at, seen: one.seen || at === corrected % phrases.length }));
    const say = ({ common, at }, last) => `${common[0]} first${at} ${common.slice(1).join(' ')} ${last}${at}.`;
    const asShown = (one) => (one.seen ? say(one, one.misheard ? 'lost' : 'last') : marksGaps ? '[…]' : '');
    const shown = all.map(asShown).filter(Boolean).join(' ');
    const mended = corrected % phrases.length;
    const hers = before + shown.replace(new RegExp(`l[ao]st${mended}`), 'Corrected') + after;
    const better = all.map((one) => say(one, 'last')).join(' ');

    const merged = mergeTranscript(hers, shown, better);
    const own = tokensOf(merged).filter(({ key }) => /\d|corrected/.test(key));
    expect(own.map(({ key }) => key)).toEqual(
      all.flatMap(({ at }) => [`first${at}`, at === mended ? 'corrected' : `last${at}`]),
    );
    expect(merged.startsWith(before) && merged.endsWith(after)).toBe(true);
    expect(mergeTranscript(merged, better, better)).toBe(merged);
  });
  await fc.assert(holds, { seed: 1949, numRuns: 2000 });
});
