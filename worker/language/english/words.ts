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

/** Expects single spaces, and dashes written as "—". */
export function splitWords(paragraph: string): Word[] {
  const words: Word[] = [];
  let opening = '';
  let inDouble = false;
  let inSingle = false;
  const passQuotes = (marks: string): void => {
    for (const mark of marks.match(/["“”«»]/g) ?? []) inDouble = mark === '"' ? !inDouble : /[“«]/.test(mark);
  };

  for (const piece of paragraph.match(/[^ —]+[ —]*|[ —]+/g) ?? []) {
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

/** Whether the next word follows with no punctuation between. */
export function runsOn(word: Word | undefined): boolean {
  return word?.after === ' ';
}

export function isCapitalized(word: Word | undefined): boolean {
  return word !== undefined && /^\p{Lu}/u.test(word.text) && !/^i(?:'|$)/.test(word.key);
}

export function capitalized(text: string): string {
  return text.replace(/^[a-zà-öø-þ]/, (letter) => letter.toUpperCase());
}

/** The keys of `count` words from `start`, as one phrase. */
export function phraseAt(words: Word[], start: number, count: number): string {
  let phrase = '';
  for (let at = Math.max(0, start); at < Math.min(start + count, words.length); at++) {
    phrase += `${phrase && ' '}${words[at]?.key}`;
  }
  return phrase;
}
