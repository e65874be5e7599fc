import { endsSentence, type Word, wordSet } from '../../../schema/words';
import { capitalized, isCapitalized, phraseAt, runsOn } from '../words';
import { leadsOn, SUBJECTS, SUBORDINATORS } from './grammar';
import { CALENDAR, GIVEN_NAMES, knownPlaceAt, PEOPLES } from './known-names';
import { startsAfresh } from './sentence-starts';

const UNPUNCTUATED_WORDS = 20;
const SHORTEST_SENTENCE = 6;
const LONG_SENTENCE = 14;

const SUBJECT = "(?:i|we|he|she|they|it|there|my)(?:'\\w+)?\\b";
const NEW_THOUGHT = new RegExp(
  `^(?:(?:and then|and so|but then|after that|anyway|in fact|of course|one (?:day|night|morning|time)|eventually) ${SUBJECT}|and (?:then (?:in|one|the|some\\w+)|that (?:is|was))\\b|i remember (?:the|my|when|how|one)\\b)`,
);
const OPENING = new RegExp(`^(?:yes|no|well|oh) ${SUBJECT}`);
const NEXT_CLAUSE = new RegExp(`^(?:and|but|so) (?:when )?${SUBJECT}`);
/** "And I went" may be the end of "my sister and I went", so "and" needs a subject that cannot be half of a pair. */
const MAY_BE_PAIR = /^and (?:i|my)\b/;
/** What follows these belongs to them: "she said one day we would go". */
const REPORTING = wordSet('said say says told thought think knew know hoped hope believe me us him her them even or');

function isUnpunctuated(words: Word[]): boolean {
  const stops = words.slice(0, -1).filter((word) => /[,.;:!?]/.test(word.after)).length;
  const written =
    /^\p{Lu}/u.test(words[0]?.text ?? '') && words.at(-1)?.after !== '' && words.length < 3 * UNPUNCTUATED_WORDS;
  return !written && words.length >= UNPUNCTUATED_WORDS && stops * 60 < words.length;
}

/** "Yes I was" and "well we left", but not "no one came" or "well water". */
function setOffOpening(words: Word[]): void {
  const [first] = words;
  if (first && runsOn(first) && OPENING.test(phraseAt(words, 0, 2))) first.after = ', ';
}

/** Ends sentences only before the words with which speakers plainly begin a new one. A missed stop is the lesser harm. */
export function punctuate(words: Word[]): void {
  if (!isUnpunctuated(words)) return;
  setOffOpening(words);
  let length = 0;
  let awaitingMainClause = false;
  for (const [index, word] of words.entries()) {
    length = endsSentence(word) ? 0 : length + 1;
    if (length <= 2 && SUBORDINATORS.has(word.key)) awaitingMainClause = true;
    if (length > LONG_SENTENCE + SHORTEST_SENTENCE) awaitingMainClause = false;
    const nearEnd = index + 4 >= words.length;
    const unfinished =
      leadsOn(word.key) || REPORTING.has(word.key) || (SUBJECTS.has(word.key) && !/^(?:it|there)$/.test(word.key));
    const afresh = startsAfresh(words, index, length);
    if (nearEnd || (unfinished && !afresh) || word.quoted || !runsOn(word) || length < (afresh ? 4 : SHORTEST_SENTENCE))
      continue;

    const ahead = phraseAt(words, index + 1, 4);
    const nextClause = NEXT_CLAUSE.test(ahead) && !MAY_BE_PAIR.test(ahead);
    if (
      !awaitingMainClause &&
      (afresh || NEW_THOUGHT.test(ahead) || (nextClause && length >= LONG_SENTENCE && !/\bwould\b/.test(ahead)))
    ) {
      word.after = '. ';
      length = 0;
    } else if (nextClause) word.after = ', ';
  }
}

const INITIALS = wordSet('fbi cia usa ussr ymca ywca bbc raf nasa tv');

/** Everyday words that are names in this company: "thank god", "the first of may", "chicago university". */
function isNameHere(words: Word[], index: number): boolean {
  const [before, key] = [phraseAt(words, index - 2, 2), words[index]?.key ?? ''];
  if (key === 'god') return /\b(?:thank|to|in|of|and|for|my|oh)$/.test(before);
  if (/^(?:may|march|august)$/.test(key)) return /\bin$|(?:first|second|third|th|\d[snr][td]) of$/.test(before);
  return key === 'university' && index > 0 && runsOn(words[index - 1]) && knownPlaceAt(words, index - 1) > 0;
}

/** Gives well-known names their capitals, in text that came with none. */
export function capitalizeNames(words: Word[]): void {
  if (words.slice(1).some(isCapitalized)) return;
  for (const [index, word] of words.entries()) {
    if (word.quoted) continue;
    if (INITIALS.has(word.key)) word.text = word.text.toUpperCase();
    if (isNameHere(words, index)) word.text = capitalized(word.text);
    const name = word.key.replace(/'s$/, '');
    const isName = [GIVEN_NAMES, CALENDAR, PEOPLES].some((names) => names.has(name)) || /^mrs?$/.test(name);
    // Only a country is gone to or lived in; the other china is kept in a cabinet.
    if (name === 'china' && !/^(?:in|to|from|left)$/.test(words[index - 1]?.key ?? '')) continue;
    const titled = /^mrs?$/.test(words[index - 1]?.key ?? '') && !leadsOn(name) && !SUBJECTS.has(name);
    for (const part of words.slice(index, index + (isName || titled ? 1 : knownPlaceAt(words, index)))) {
      part.text = capitalized(part.text);
    }
  }
}
