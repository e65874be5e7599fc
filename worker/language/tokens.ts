export interface Token {
  text: string;
  /** In lower case, without accents or apostrophes. */
  plain: string;
  /** The same without a possessive or contraction: "Renée's" is "renee". */
  key: string;
  /** The spaces and marks since the word before. */
  gap: string;
  capitalized: boolean;
  /** Stands where any word would have a capital. */
  opens: boolean;
}

const WORD = /\d+(?:[.,]\d+)*(?:['’]?s\b|(?:st|nd|rd|th)\b)?|\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)*|[½¼¾]/gu;
const ABBREVIATION = /^(?:Mrs?|Ms|Dr|St|Mt|Rev|Sgt|Capt|Lt|Col|Gen|Prof)$/;

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('’', "'");
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const previous = tokens.at(-1);
    const written = text.slice(end, index);
    const gap = written === '. ' && ABBREVIATION.test(previous?.text ?? '') ? ' ' : written;
    const folded = fold(word);
    tokens.push({
      text: word,
      plain: folded.replaceAll("'", ''),
      key: folded.replace(/'(?:s|d|ll|ve|re|m)$/, '').replaceAll("'", ''),
      gap,
      capitalized: /^(?:\p{Ll}')?\p{Lu}/u.test(word.replace('’', "'")),
      opens: !previous || /[.!?…:\n¿¡]|["“‘'«„(—]$|« $/.test(gap),
    });
    end = index + word.length;
  }
  return tokens;
}

/** Whether only a space or a hyphen parts this word from the one before. */
export function isJoined(token: Token | undefined): token is Token {
  return token?.gap === ' ' || token?.gap === '-';
}
