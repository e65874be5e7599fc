import { endsSentence, type Word, wordSet } from '../../../schema/words';
import { isCapitalized, phraseAt, runsOn } from '../words';
import { AUXILIARIES, CONJUNCTIONS, DETERMINERS, isNegation, leadsOn, PREPOSITIONS, SUBJECTS } from './grammar';

const HESITATION = /^(?:[Uu]m+|[Uu]h+m*|[Ee]rm?|[Mm]m{2,})$/;
/** Marks that can go with a dropped word. Brackets and quotation marks cannot. */
const PAUSE = /^[ ,.…—?!-]*$/;

function isBare(word: Word): boolean {
  return !word.quoted && word.before === '' && PAUSE.test(word.after);
}

function isHesitation(word: Word, previous: Word | undefined, next: Word | undefined): boolean {
  if (!HESITATION.test(word.text) || /^(?:huh|oh|hum)$/.test(next?.key ?? '')) return false;
  // In mid-sentence "Um" is somebody's name, and "the er" is where the ambulance went.
  if (isCapitalized(word) && previous && !endsSentence(previous)) return false;
  return !(word.key === 'er' && previous?.key === 'the' && runsOn(previous));
}

/** "You know" and "I mean" count only when punctuation sets them apart. */
function isAside(words: Word[], index: number, previous: Word | undefined): boolean {
  const [first, second, next] = [words[index], words[index + 1], words[index + 2]];
  if (!runsOn(first) || (second?.key !== 'know' && second?.key !== 'mean') || !isBare(second)) return false;
  const opens = !previous || endsSentence(previous);
  const afterComma = previous?.after === ', ';
  const phrase = phraseAt(words, index, 2);
  if (phrase === 'you know') return second.after === ', ' ? opens || afterComma : afterComma && !runsOn(second);
  // Anywhere else, "I mean" corrects what came before: "Tuesday, I mean, Monday".
  const corrects = isCapitalized(next) || /^\d/.test(next?.key ?? '');
  const betweenThoughts = opens || (afterComma && CONJUNCTIONS.has(previous.key));
  return phrase === 'i mean' && second.after === ', ' && betweenThoughts && !corrects;
}

/** Whether a comma between these two was there only for the filler's sake. */
function isMidPhrase(previous: Word, next: Word | undefined): boolean {
  if (isNegation(previous.key) || /^(?:yes|well|oh)$/.test(previous.key)) return false;
  return leadsOn(previous.key) || SUBJECTS.has(previous.key) || PREPOSITIONS.has(next?.key ?? '');
}

export function dropFillers(words: Word[]): Word[] {
  const kept: Word[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (!word) continue;
    const previous = kept.at(-1);
    const aside = isAside(words, index, previous) && isBare(word);
    if (!aside && !(isHesitation(word, previous, words[index + 1]) && isBare(word))) {
      kept.push(word);
      continue;
    }
    if (aside) index++;
    const filler = words[index] ?? word;
    if (!previous || !/^,? $/.test(previous.after)) continue;
    if (endsSentence(filler)) previous.after = aside ? '. ' : filler.after;
    else if (isMidPhrase(previous, words[index + 1])) previous.after = ' ';
  }
  return kept;
}

/** Doubled, these are never grammar ("had had", "that that") or emphasis ("very, very"). */
const STUTTERED = wordSet("i we he she they the a an and but our their my of i'm i'd we'd it's");
const LONGEST_FALSE_START = 4;

function opensClause(previous: Word | undefined): boolean {
  return !previous || !runsOn(previous) || CONJUNCTIONS.has(previous.key) || previous.key === 'when';
}

/** Whether the last `length` words kept were given up and begun again at `index`. */
function isFalseStart(kept: Word[], length: number, words: Word[], index: number): boolean {
  const start = kept.slice(-length);
  const [first, last, previous] = [start[0], start.at(-1), kept.at(-length - 1)];
  if (!first || !last || first.key !== words[index]?.key || start.length < length) return false;
  if (!start.every(isBare) || !start.slice(0, -1).every(runsOn) || endsSentence(last)) return false;
  // "Vitamin A a day", "World War I I was told".
  if (isCapitalized(first) && !opensClause(previous)) return false;
  if (first.key === 'i' && previous?.key === 'war') return false;
  // The first may end a clause of its own: "how are they, they never said", "so did I I think", "Tom and I, I believe".
  if (length === 1 && SUBJECTS.has(first.key) && runsOn(previous)) {
    const paired = first.key === 'i' && previous?.key === 'and' && runsOn(kept.at(-3));
    if (AUXILIARIES.has(previous?.key ?? '') || (!runsOn(last) && (paired || !opensClause(previous)))) return false;
  }

  const brokenOff = /[—…-]|\.\./.test(last.after);
  // "We had a—we had three": only a dangling article may go unrepeated.
  const repeated =
    brokenOff && length > 2 && DETERMINERS.has(last.key) && words[index + length - 1]?.key !== last.key
      ? length - 1
      : length;
  if (phraseAt(start, 0, repeated) !== phraseAt(words, index, repeated)) return false;
  const again = words.slice(index, index + repeated);
  // "I did, I did!" is emphasis: a true restart carries on.
  const carriesOn = again.every(runsOn) || words[index + repeated]?.key === first.key;
  if (!carriesOn || again.some((word) => word.quoted)) return false;

  if (length === 1) {
    // "He worked in the—the others were building": a new sentence that happens to start alike.
    const newClause = words.slice(index + 2, index + 4).some((word) => AUXILIARIES.has(word.key));
    if (brokenOff && newClause && PREPOSITIONS.has(previous?.key ?? '')) return false;
    return STUTTERED.has(first.key) && !(first.key === 'my' && !previous);
  }
  const weighty = (word: Word): boolean =>
    isNegation(word.key) || word.key === 'very' || /\d/.test(word.key) || isCapitalized(word);
  if (!leadsOn(last.key) || start.slice(1).some(weighty)) return false;
  if (PREPOSITIONS.has(first.key)) return DETERMINERS.has(last.key);
  // Not "I asked what it was—it was a fox".
  return (SUBJECTS.has(first.key) || CONJUNCTIONS.has(first.key)) && opensClause(previous);
}

/** "W-w-we" and "I-I". One syllable is not enough: "re-read" is a word. */
function unstuttered(word: Word): Word {
  const stutter =
    word.quoted || !word.key.includes('-')
      ? null
      : /^(?:([a-z]{1,2})-(?:\1-){1,5}(?=\1[a-z]+$)|i-(?=i$))/.exec(word.key);
  if (!stutter) return word;
  return { ...word, text: word.text.slice(stutter[0].length), key: word.key.slice(stutter[0].length) };
}

export function dropFalseStarts(spoken: Word[]): Word[] {
  const words = spoken.map(unstuttered);
  const kept: Word[] = [];
  for (const [index, word] of words.entries()) {
    for (let length = LONGEST_FALSE_START; length > 0; length--) {
      if (kept.at(-length)?.key !== word.key || !isFalseStart(kept, length, words, index)) continue;
      kept.length -= length;
      break;
    }
    kept.push(word);
  }
  return kept;
}
