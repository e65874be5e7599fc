/** One word with the marks around it. Joining a paragraph's words gives the paragraph back. */
export interface Word {
  before: string;
  text: string;
  /** Punctuation and the space, up to the next word. */
  after: string;
  /** In lower case with a plain apostrophe, for looking up. */
  key: string;
  quoted: boolean;
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

const FIRST_LETTER = /[\p{L}\p{N}]/u;
const LAST_LETTER = /[\p{L}\p{N}\p{M}](?=[^\p{L}\p{N}\p{M}]*$)/u;
const CLIPPED = /^(?:\d|(?:em|til|till|tis|twas|cause|round|n)$)/;

/** The one tokeniser. Words part at white space, at "—", and after a Chinese or Japanese stop. */
export function splitWords(paragraph: string): Word[] {
  const words: Word[] = [];
  let opening = '';
  let inDouble = false;
  let inSingle = false;
  const passQuotes = (marks: string): void => {
    for (const mark of marks.match(/["“”«»]/g) ?? []) inDouble = mark === '"' ? !inDouble : /[“«]/.test(mark);
  };

  for (const piece of paragraph.match(/[^\s—。！？]+[。！？]*[\s—]*|[\s—。！？]+/g) ?? []) {
    // Most words have no marks, and every save and question waits on this loop.
    if (opening === '' && /^[A-Za-z]+ $/.test(piece)) {
      const text = piece.slice(0, -1);
      words.push({ before: '', text, after: ' ', key: text.toLowerCase(), quoted: inDouble || inSingle });
      continue;
    }
    const start = piece.search(FIRST_LETTER);
    const last = start < 0 ? null : LAST_LETTER.exec(piece);
    if (!last) {
      const previous = words.at(-1);
      if (previous) previous.after += piece;
      else opening += piece;
      passQuotes(piece);
      continue;
    }
    const end = last.index + last[0].length;
    const [before, text, after] = [piece.slice(0, start), piece.slice(start, end), piece.slice(end)];
    const key = text.toLowerCase().replaceAll('’', "'");
    passQuotes(before);
    if (/['‘]/.test(before) && !CLIPPED.test(key)) inSingle = true;
    words.push({ before: opening + before, text, after, key, quoted: inDouble || inSingle });
    opening = '';
    passQuotes(text + after);
    if (/['’]/.test(after)) inSingle = false;
  }
  return words;
}

export function joinWords(words: Word[]): string {
  return words
    .map(({ before, text, after }) => before + text + after)
    .join('')
    .trim();
}

const ABBREVIATIONS = wordSet(`mr mrs ms dr st mt ft jr sr prof rev gen col capt lt sgt gov sen hon messrs co inc ltd
  bros ave rd blvd etc vs viz approx lb lbs oz yd yds hr hrs min vol pp dept jan feb aug sept oct nov dec ala calif conn fla mich minn tenn wis`);

export function endsSentence({ key, after }: Word): boolean {
  if (/[!?。！？]/.test(after)) return true;
  if (!after.includes('.') || /\. ?\.|\.[,;:]/.test(after)) return false;
  const isInitial = /^[a-hj-z]$/.test(key) || /\p{L}\./u.test(key);
  return !isInitial && !ABBREVIATIONS.has(key);
}

/** Each with the space after it, so that joining them gives the text back. */
export function splitSentences(text: string, ends = endsSentence): string[] {
  const words = splitWords(text);
  const sentences = [words.length > 0 ? '' : text];
  for (const word of words) {
    sentences.push(`${sentences.pop()}${word.before}${word.text}${word.after}`);
    if (ends(word) || word.after.includes('\n')) sentences.push('');
  }
  return sentences.filter(Boolean);
}

export function endsWithSentence(text: string): boolean {
  const last = splitWords(text.slice(-40)).at(-1);
  return last ? endsSentence(last) : /[.?!]/.test(text);
}

/** Letters that Unicode does not split into a plain letter and an accent, and the quotes that tablets curl. */
const PLAIN: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
};

/** For comparing: in lower case, without accents. */
export function fold(text: string): string {
  return (
    text
      // Normalizing sorts a run of accents, in quadratic time.
      .replace(/(\p{M}{30})\p{M}+/gu, '$1')
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
      .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter)
  );
}

export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}
