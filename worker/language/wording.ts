/** Scripts written without spaces, in which each character is taken as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}\p{M}])+/gu;

/** For comparing: in lower case, without accents or possessives. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\u0300-\u036f]|['’]s\b/g, '');
  return plain.toLowerCase().match(WORD) ?? [];
}

/** Whether `words` stand together, in order, in `within`. */
export function standIn(words: string[], within: string[]): boolean {
  return words.length > 0 && ` ${within.join(' ')} `.includes(` ${words.join(' ')} `);
}

const SHARED_BY_REPEATS = 0.8;

/** The same question, give or take a word. */
export function isRepeat(one: string, other: string): boolean {
  const [mine, theirs] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
  const shared = [...mine].filter((word) => theirs.has(word)).length;
  return shared >= SHARED_BY_REPEATS * (mine.size + theirs.size - shared);
}
