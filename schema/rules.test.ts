import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collapseWhitespace } from './answers';
import { localDate } from './calendar';
import { CODE_ALPHABET, codeKey, printCode } from './codes';
import { highestTier, may } from './plans';
import { stagesAhead } from './stages';

describe('codes', () => {
  test.each([
    'REMINIS-7K2M0Q1A',
    'reminis-7k2m-0q1a',
    ' Reminis – 7K2M – 0Q1A ',
    'REMINIS7K2M0Q1A',
    '7k2m 0q1a',
    'REMINIS-7K2M-OQIA',
    'ＲＥＭＩＮＩＳ－７Ｋ２Ｍ０Ｑｌａ\u200b',
  ])('%s is understood', (typed) => {
    expect(codeKey(typed)).toBe('7K2M0Q1A');
  });

  test('every printed code reads back as itself', async () => {
    const keys = fc.string({ unit: fc.constantFrom(...CODE_ALPHABET), minLength: 8, maxLength: 8 });
    const readsBack = (key, kind) => codeKey(printCode(key, kind)) === key;
    await fc.assert(fc.property(keys, fc.constantFrom('access', 'gift'), readsBack), { seed: 1 });
  });
});

describe('white space', () => {
  test('collapses, but a blank line stays a paragraph break', () => {
    expect(collapseWhitespace('  one\ttwo\r\nthree \r\n \r\n\r\nfour\u0000 ')).toBe('one two three\n\nfour');
  });

  test('invisible characters alone are no answer', () => {
    expect(collapseWhitespace('\u200b \ufeff\n\n\u2060')).toBe('');
  });

  test('loses no visible character', async () => {
    const visible = (text) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, '');
    const keeps = (text) => visible(collapseWhitespace(text)) === visible(text);
    await fc.assert(fc.property(fc.string({ unit: 'binary' }), keeps), { seed: 1 });
  });
});

describe('stages', () => {
  test('a birthday opens a stage, on her own calendar', () => {
    const instant = new Date('2026-03-09T20:00:00Z');
    expect(stagesAhead(localDate(instant, 'America/Chicago'), '1965-03-10')).toEqual(['later-years']);
    expect(stagesAhead(localDate(instant, 'Asia/Tokyo'), '1965-03-10')).toEqual([]);
  });

  test('with no birth date all are open', () => {
    expect(stagesAhead('2026-03-09', null)).toEqual([]);
  });
});

describe('plans', () => {
  test('the tier is the highest grant, and storyteller with none', () => {
    expect(highestTier(['legacy', 'author'])).toBe('legacy');
    expect(highestTier([])).toBe('storyteller');
  });

  test('isPremium grants only the interview', () => {
    const plan = { subscriptionTier: 'storyteller', isPremium: true };
    expect(['interview', 'book', 'print'].filter((ability) => may(plan, ability))).toEqual(['interview']);
  });
});
