import { isSpanish } from '../../schema/languages';
import type { Swap } from '../../schema/names';

/** Scripts in which a name runs straight into the words or particles around it. */
const UNSPACED = '[\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{sc=Hang}\\p{sc=Thai}\\p{sc=Laoo}\\p{sc=Khmr}\\p{sc=Mymr}]';
const IN_WORD = `(?!${UNSPACED})[\\p{L}\\p{N}\\p{M}]`;
const RUNS_ON = new RegExp(UNSPACED, 'u');

function literal(name: string): string {
  return name
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['’]/g, "['’]")
    .replaceAll(' ', '[^\\S\\n]');
}

/** Spanish accents are often left off. The tilde is none: "Peña" is not "pena". */
function withAnyAccents(pattern: string): string {
  return pattern
    .normalize('NFD')
    .replace(/([aeiou])[\u0301\u0308]?(?!\p{M})/giu, (_, vowel: string) => {
      const forms = `${vowel}\u0301${vowel}\u0308`.normalize();
      return `[${vowel}${forms}][\\u0301\\u0308]?`;
    })
    .replace(/\p{L}\p{M}+/gu, (letter) => `(?:${letter}|${letter.normalize()})`);
}

/** Whole words in any case. "Neil" is found in "Neil's" but not in "O'Neil", and "Don" is not in "don't". */
function wholeName(name: string, language = ''): RegExp {
  const letters = [...name];
  const opens = RUNS_ON.test(letters[0] ?? '') ? '' : `(?<!${IN_WORD}|\\bo['’])`;
  const closes = RUNS_ON.test(letters.at(-1) ?? '') ? '' : `(?!${IN_WORD}|['’]t\\b)`;
  const forms = isSpanish(language)
    ? withAnyAccents(literal(name))
    : `${literal(name)}|${literal(name.normalize('NFD'))}`;
  return new RegExp(`${opens}(?:${forms})${closes}`, 'giu');
}

export function saysName(text: string, name: string, language?: string): boolean {
  return wholeName(name, language).test(text);
}

export function findName(text: string, from: string, to: string, language?: string): Swap[] {
  return [...text.matchAll(wholeName(from, language))].map((match) => ({ at: match.index, found: match[0], text: to }));
}

/** Leaves out what is right already, such as the "Ann" in "Ann Marie" when that is the new spelling. */
export function findMisspelled(text: string, from: string, to: string, language?: string): Swap[] {
  const right = findName(text, to, to).filter(({ found }) => found === to);
  let next = 0;
  return findName(text, from, to, language).filter(({ at, found }) => {
    while ((right[next]?.at ?? Infinity) + to.length < at + found.length) next++;
    return (right[next]?.at ?? Infinity) > at;
  });
}

/** The swaps must be in order. `back` turns the new text into the old one again. */
export function applySwaps(text: string, swaps: Swap[]): { text: string; back: Swap[] } {
  const back: Swap[] = [];
  let made = '';
  let read = 0;
  for (const swap of swaps) {
    made += text.slice(read, swap.at);
    back.push({ at: made.length, found: swap.text, text: swap.found });
    made += swap.text;
    read = swap.at + swap.found.length;
  }
  return { text: made + text.slice(read), back };
}

const CONTEXT = 60;

export function around(text: string, { at, found }: Swap): { before: string; after: string } {
  const end = at + found.length;
  const before = text.slice(Math.max(0, at - CONTEXT), at);
  const after = text.slice(end, end + CONTEXT);
  return {
    before: (at > CONTEXT ? `…${before.replace(/^\S{0,20}\s/, '')}` : before).toWellFormed(),
    after: (end + CONTEXT < text.length ? `${after.replace(/\s\S{0,20}$/, '')}…` : after).toWellFormed(),
  };
}
