// Fonts for the scripts that Literata lacks. Each comes in slices, and a book loads only those that hold its characters.

import { create, type Font } from 'fontkit';
import type { Book } from '../../../../schema/book';
import { textsOf } from '../../texts';
import { EM, type Glyph } from './face';
import type { Syllables } from './syllables';

/** Gives a font's file by name, or null if there is none. */
export type FontSource = (file: string) => Promise<ArrayBuffer | null>;

export interface Fallback {
  name: string;
  file: ArrayBuffer;
  font: Font;
}

/** A book, with the fonts that it needs beside Literata. */
export interface WithFonts extends Book {
  fallbacks?: Fallback[];
  /** How its words are broken, by language. Without it, only English is hyphenated. */
  syllables?: Map<string, Syllables | undefined>;
}

/** Hebrew, Arabic, and Chinese, Japanese and Korean with their punctuation. */
export const OTHER_SCRIPT =
  /[\u0590-\u08ff\u1100-\u11ff\u2e80-\ud7ff\uf900-\ufaff\ufb1d-\ufdff\ufe30-\ufefc\uff00-\uffef\u{20000}-\u{3ffff}]/u;

const FAMILIES = {
  'noto-serif-hebrew': () => import('@fontsource/noto-serif-hebrew/unicode.json'),
  'noto-naskh-arabic': () => import('@fontsource/noto-naskh-arabic/unicode.json'),
  'noto-serif-sc': () => import('@fontsource/noto-serif-sc/unicode.json'),
  'noto-serif-jp': () => import('@fontsource/noto-serif-jp/unicode.json'),
  'noto-serif-kr': () => import('@fontsource/noto-serif-kr/unicode.json'),
};
type Family = keyof typeof FAMILIES;

/** The three draw some of the same characters differently, and her kana or hangul show which she means. */
function familiesFor(characters: string): Family[] {
  const first: Family[] = /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(characters) ? ['noto-serif-jp'] : [];
  if (/\p{sc=Hangul}/u.test(characters)) first.push('noto-serif-kr');
  return [...new Set([...first, ...(Object.keys(FAMILIES) as Family[])])];
}

/** `ranges` is as in CSS: "U+590-5ff,U+20aa". */
function holdsAny(ranges: string, characters: Set<string>): boolean {
  const pattern = new RegExp(`[${ranges.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]`, 'u');
  return pattern.test([...characters].join(''));
}

export async function withFonts(book: Book, source: FontSource): Promise<WithFonts> {
  const wanted = new Set<string>();
  for (const text of textsOf(book)) {
    if (OTHER_SCRIPT.test(text))
      for (const character of text.normalize('NFC')) if (OTHER_SCRIPT.test(character)) wanted.add(character);
  }
  const fallbacks: Fallback[] = [];
  for (const family of familiesFor([...wanted].join(''))) {
    const slices = wanted.size > 0 ? Object.entries((await FAMILIES[family]()).default) : [];
    for (const [slice, ranges] of slices) {
      const name = `${family}-${slice.replace(/\W/g, '')}`;
      const file = holdsAny(ranges, wanted) && (await source(`${name}-400-normal.woff`));
      if (!file) continue;
      const font = create(new Uint8Array(file)) as Font;
      for (const character of wanted)
        if (font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)) wanted.delete(character);
      fallbacks.push({ name, file, font });
    }
  }
  return { ...book, fallbacks };
}

/** Text in one fallback's script, from left to right as it is printed. */
function shapeIn({ name, font }: Fallback, text: string): Glyph[] {
  const { glyphs, positions } = font.layout(text);
  const scaled = (units = 0): number => Math.round((units * EM) / font.unitsPerEm);
  return glyphs.map(({ id, codePoints }, at) => ({
    id,
    font: name,
    text: String.fromCodePoint(...codePoints),
    advance: scaled(positions[at]?.xAdvance),
    dx: scaled(positions[at]?.xOffset),
    dy: scaled(positions[at]?.yOffset),
  }));
}

/** Each stretch of a word is shaped in the first font that has it. */
export function shapeMixed(text: string, fallbacks: Fallback[], shapeOwn: (text: string) => Glyph[]): Glyph[] {
  const stretches: { text: string; fallback?: Fallback }[] = [];
  for (const character of text) {
    const has = ({ font }: Fallback): boolean => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
    const fallback = OTHER_SCRIPT.test(character) ? fallbacks.find(has) : undefined;
    const last = stretches.at(-1);
    if (last && last.fallback === fallback) last.text += character;
    else stretches.push({ text: character, fallback });
  }
  return stretches.flatMap(({ text: part, fallback }) => (fallback ? shapeIn(fallback, part) : shapeOwn(part)));
}
