import { isEnglish } from './languages';
import { carriesOn, isUnfinished, opensClause, opensWithSmallWord } from './pauses';
import { endsWithSentence, lettersOf } from './words';

/** Stands where she spoke and nothing could be written down, as it does in any printed transcript. */
export const GAP_MARK = '[…]';

const TRAILING_OFF = /(?:\.{2,}|…)$/;

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** A model ends whatever it is given with a full stop, so that stop says nothing about her sentence. */
export function withoutLastStop(text: string): string {
  const end = text.slice(-8);
  return endsWithSentence(text) || TRAILING_OFF.test(end) ? text.slice(0, -8) + end.replace(/[.…]+$/, '') : text;
}

/** The two phrases as they should be written on either side of a pause. */
function acrossPause(phrase: string, next: string, english: boolean): [string, string] {
  const open = withoutLastStop(phrase);
  const resumed = next.replace(/^(?:\.{2,}|…) ?/, '');
  const unfinished = TRAILING_OFF.test(phrase) || (english && (isUnfinished(open) || carriesOn(open, resumed)));
  // The model was shown what came before, so a small letter is its judgment that the sentence goes on.
  if (/^\p{Ll}/u.test(resumed)) {
    if (/[?!]$/.test(phrase) && !unfinished) return [phrase, resumed.replace(/^./, (first) => first.toUpperCase())];
    return [
      english && !unfinished && opensClause(open, resumed) && /[\p{L}\p{N}]$/u.test(open) ? `${open},` : open,
      resumed,
    ];
  }
  const isSmall = english && opensWithSmallWord(resumed);
  if (unfinished) return [open, isSmall ? resumed.replace(/^./, (first) => first.toLowerCase()) : resumed];
  return [isSmall && /[\p{L}\p{N}]$/u.test(phrase) ? `${phrase}.` : phrase, next];
}

/** Makes one text of phrases that were written down apart. Only stops and capitals change, and never a word. */
export function joinPhrases(texts: string[], language: string): string {
  const joined: string[] = [];
  for (const next of texts.filter(Boolean)) {
    const phrase = joined.pop();
    if (phrase === undefined || (phrase === GAP_MARK && next === GAP_MARK)) joined.push(next);
    else if (phrase === GAP_MARK || next === GAP_MARK) joined.push(phrase, next);
    else joined.push(...acrossPause(phrase, next, isEnglish(language)));
  }
  const text = joined.join(' ');
  return hasWords(text) ? text : '';
}

/**
 * Which should stand for a take: the words she has seen, or its transcript. Even a finished one has missed something
 * if it is under half as long, and one that is unfinished or has a gap must have got as far.
 */
export function chooseWords(seen: string, transcript: string, finished: boolean): string {
  const share = finished && !transcript.includes(GAP_MARK) ? 0.5 : 1;
  return lettersOf(transcript).length >= lettersOf(seen).length * share ? transcript : seen;
}
