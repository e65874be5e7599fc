import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rulesFor } from './rules';
import { tidy } from './tidy';

const needsLeadIn = (text, language) => rulesFor(language).needsLeadIn(text);

const english = (text) => tidy({ text, manner: 'spoken' }, 'en-US').join('\n\n');
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

describe('tidy', () => {
  it.each([
    ['um, we lived, uh, by the river', 'We lived by the river.'],
    ['It was, you know, a hard year, you know?', 'It was a hard year.'],
    ['I mean, nobody had a car.', 'Nobody had a car.'],
    ['We had a--we had three goats.', 'We had three goats.'],
    ['and i i think the the dog knew', 'And I think the dog knew.'],
    ['we were we were late', 'We were late.'],
    ['It was in the, in the barn.', 'It was in the barn.'],
    ['B-b-but we stayed.', 'But we stayed.'],
    ['we left .  it rained ,and i cried', 'We left. It rained, and I cried.'],
    ['first one\nstill first\n\nsecond one', 'First one still first.\n\nSecond one.'],
    ['we left ohio on a sunday with helen', 'We left Ohio on a Sunday with Helen.'],
  ])('mends %j', (said, written) => expect(english(said)).toBe(written));

  it.each([
    'It was very, very cold.',
    'She had had enough, and said that that was that.',
    'No, no, we never went.',
    'I did, I did!',
    'Do you know, I never asked. As you know, he left.',
    'He said, "um, i i don\'t, you know, care" and left.',
    'Mr. Um drove us to the ER.',
    'I would not—I cannot say.',
    'It was a dream—a dream of land.',
    'I asked what it was—it was a fox.',
    'I asked how are they, they never said.',
    'He worked in the—the others were building a dam.',
    'After World War I I was born.',
    'We sold eggs, milk, etc. at 5 a.m. each day for $1,000.50 a year.',
    'Write to ann@example.com or see example.com/a,b today.',
    'Alas! it was gone.',
    'Yours truly,\n\nAnn Lee.',
    'I re-read it in Walla Walla.',
  ])('leaves %j alone', (text) => expect(english(text)).toBe(text));

  it('gives dictation sentences where a new one plainly begins', () => {
    expect(
      english(
        'we had a farm outside the town and then we sold it to a man from the bank but my sister and i never forgot it we talked of it for years',
      ),
    ).toBe(
      'We had a farm outside the town. And then we sold it to a man from the bank, but my sister and I never forgot it. We talked of it for years.',
    );
  });

  it('ends a dictated sentence where another subject and verb begin', () => {
    expect(
      english('yes we were very poor but we were never hungry we had plenty to eat it was a good life for a child'),
    ).toBe('Yes, we were very poor but we were never hungry. We had plenty to eat. It was a good life for a child.');
  });

  it.each([
    'i was always very fond of the little white house we lived in with our cousins from the other side of town',
    'i was a small child and so terribly afraid we had lost the only key to the door of the house',
    'i had a long talk with the oldest boy and told the teacher he was not to blame for the broken window',
  ])('puts no stop inside %j', (text) => expect(english(text).slice(0, -1)).not.toContain('.'));

  it.each([
    ['on the first of may i joined the ymca', 'On the first of May I joined the YMCA.'],
    ['thank god he got into boston university', 'Thank God he got into Boston University.'],
    ['we may march to the university', 'We may march to the university.'],
  ])('tells names from everyday words in %j', (text, expected) => expect(english(text)).toBe(expected));

  it('splits an overlong paragraph only at the ends of sentences', () => {
    const text = 'We took the cows down to Mr. Lee every morning. '.repeat(50).trim();
    const paragraphs = tidy({ text, manner: 'spoken' }, 'en');
    expect(paragraphs.length).toBeGreaterThan(2);
    expect(paragraphs.every((paragraph) => paragraph.endsWith('morning.'))).toBe(true);
    expect(paragraphs.join(' ')).toBe(text);
  });

  it('applies no English rule to another language', () => {
    expect(tidy({ text: 'er kam  um acht\n\ni bambini', manner: 'spoken' }, 'de-DE')).toEqual([
      'er kam um acht',
      'i bambini',
    ]);
  });

  it('keeps an answer that is nothing but a filler', () =>
    expect(tidy({ text: 'um', manner: 'spoken' }, 'en')).toEqual(['um']));

  it('only ever drops words, and never a name, a number or a negation', async () => {
    const word = fc.constantFrom(
      ...'um uh i we had a the was you know mean not never Ruth 1952 very and in'.split(' '),
    );
    const gap = fc.constantFrom(' ', ' ', ' ', ', ', '--', '. ', ' "', '" ', '\n\n', '... ');
    const weighty = (words) => words.filter((one) => /^(?:not|never|ruth|1952|very)$/.test(one));
    const holds = (parts) => {
      const text = parts.flat().join('');
      const [said, written] = [wordsOf(text), wordsOf(english(text))];
      let at = 0;
      for (const one of written) {
        at = said.indexOf(one, at) + 1;
        expect(at).toBeGreaterThan(0);
      }
      expect(weighty(written)).toEqual(weighty(said));
      expect(english(text).trim()).not.toBe('');
    };
    await fc.assert(fc.property(fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 40, size: 'max' }), holds), {
      seed: 1,
      numRuns: 1500,
    });
  });

  it.each(['we was very ', 'we never had ', 'we met Ruth ', 'we had 3 '])('keeps both of a doubled %j', (phrase) => {
    expect(wordsOf(english(`${phrase}${phrase}then`))).toEqual(wordsOf(`${phrase}${phrase}then`));
  });

  it.each(['-', ' ', ' \n', '. ', 'a-', 'um ', '"', 'we had a--'])('gets through 100,000 characters of %j', (unit) => {
    expect(english(`Ruth ${unit.repeat(100_000 / unit.length)} 1952`)).toMatch(/^Ruth[\s\S]*1952/);
  });
});

describe('needsLeadIn', () => {
  it.each([
    'Yes, in 1952',
    'That is right',
    'Mostly potatoes',
    'um well no we never had one of those in the house',
    'She was the tallest woman in the whole of our street.',
    'Because the mill had closed down the year before.',
    'A red bicycle with a basket.',
    'I loved it.',
    "I don't remember much about that at all.",
  ])('is true of %j', (text) => expect(needsLeadIn(text, 'en')).toBe(true));

  it.each([
    'My mother kept hens behind the house.',
    'No one in our town owned a car.',
    'Right after the war we moved to Leeds.',
    'Because we were poor, we walked everywhere.',
    'There were six of us at home.',
  ])('is false of %j', (text) => expect(needsLeadIn(text, 'en')).toBe(false));

  it('goes by length alone in another language', () => {
    expect(needsLeadIn('Sim, em 1952.', 'pt')).toBe(true);
    expect(needsLeadIn('Vivi toda a minha vida na mesma casa, junto ao rio e ao moinho velho.', 'pt')).toBe(false);
  });
});
