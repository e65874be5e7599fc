import { splitWords, type Word, wordSet } from '../../../schema/words';
import { capitalized, isCapitalized } from '../words';
import { endsSpanishSentence } from './sentences';

/** Sounds only. "Pues", "bueno" and "o sea" are words, and stay. */
export const isHesitation = (word: string): boolean => /^(?:e+h+m*|e+m+|m{2,}|h+m+)$/.test(word);

/** Nobody says one of these twice on purpose. Not "el", "mi" or "que", which without accents are "él el", "mí mi", "que qué". */
const STUTTERED = wordSet('a al con del en por los las un y');
const PREPOSITIONS = wordSet('a con de en para por');
const DETERMINERS = wordSet('el la los las un una mi mis su sus');
const ASKS = wordSet('qué quién quiénes cómo cuándo dónde adónde cuál cuáles cuánto cuánta cuántos cuántas');
const TAGS = wordSet('no verdad eh sabe sí cierto');
const ENGLISH = wordSet('the you what how are is it my and of do that where who why i');
const PAUSE = /^(?:,|\.{3}|…) $/;

function isFiller(words: Word[], at: number): boolean {
  const [previous, word, next] = [words[at - 1], words[at], words[at + 1]];
  if (!word || word.quoted || word.before !== '' || !next) return false;
  // "Fuimos a, este, la casa". Anywhere else it may be "this one".
  if (word.key === 'este') {
    const isCutOff = PREPOSITIONS.has(previous?.key ?? '') && PAUSE.test(previous?.after ?? '');
    return isCutOff && PAUSE.test(word.after) && DETERMINERS.has(next.key);
  }
  const isMeasure = word.key === 'mm' && previous?.after === ' ';
  const isInitials = /\p{Lu}/u.test(word.text.slice(1));
  return isHesitation(word.key) && !isMeasure && !isInitials && (word.after === ' ' || PAUSE.test(word.after));
}

function withoutFillers(words: Word[]): Word[] {
  const kept: Word[] = [];
  for (const [at, word] of words.entries()) {
    const previous = kept.at(-1);
    if (!isFiller(words, at)) kept.push(word);
    // Any other comma may carry meaning: "no, eh, fuimos".
    else if (previous && PAUSE.test(previous.after) && (PREPOSITIONS.has(previous.key) || STUTTERED.has(previous.key)))
      previous.after = ' ';
    else if (previous?.after === ' ' && previous.key === 'no' && word.after !== ' ') previous.after = word.after;
  }
  return kept;
}

/** How many words at `at` are said again straight away: "en en", "de la de la". */
function stutterAt(words: Word[], at: number): number {
  const isRepeated = (length: number): boolean =>
    words.slice(at, at + length).every((word, step) => {
      const again = words[at + length + step];
      const runsOn = word.after === ' ' || (step === length - 1 && PAUSE.test(word.after));
      return again?.key === word.key && runsOn && !word.quoted && !word.before && !isCapitalized(again);
    });
  const [first = '', second = ''] = [words[at]?.key, words[at + 1]?.key];
  if (STUTTERED.has(first) && isRepeated(1)) return 1;
  return PREPOSITIONS.has(first) && DETERMINERS.has(second) && isRepeated(2) ? 2 : 0;
}

function withoutStutters(words: Word[]): Word[] {
  let resumes = 0;
  return words.filter((_, at) => {
    if (at >= resumes) resumes = at + stutterAt(words, at);
    return at >= resumes;
  });
}

/** Where the ¿ or ¡ belongs, if that is plain. */
function whereItOpens(sentence: Word[]): Word | undefined {
  const start = sentence.findLastIndex((word, at) => at < sentence.length - 1 && /[,;:]/.test(word.after)) + 1;
  const clause = sentence.slice(start);
  const asks = ([first, second]: Word[]): boolean =>
    ASKS.has(first?.key ?? '') || (PREPOSITIONS.has(first?.key ?? '') && ASKS.has(second?.key ?? ''));
  if (asks(sentence)) return sentence[0];
  if (asks(clause) || (clause.length === 1 && TAGS.has(clause[0]?.key ?? ''))) return clause[0];
  // "Me dijo vienes?" does not ask from its first word.
  const reports = sentence.some(({ key }) => /^(?:dij|dec[ií]|dice|pregunt|grit)/.test(key));
  return start === 0 && !reports && sentence.length <= 8 ? sentence[0] : undefined;
}

function mend(sentence: Word[], opens: boolean): void {
  const [first] = sentence;
  if (first && opens && !first.quoted && /^[¿¡]?$/.test(first.before) && !/[\p{Lu}@/.]/u.test(first.text))
    first.text = capitalized(first.text);
  const closing = /^[?!]/.exec(sentence.at(-1)?.after ?? '')?.[0];
  const isLeftAlone = ({ before, text, after, key, quoted }: Word): boolean =>
    quoted || ENGLISH.has(key) || /[¿¡]/.test(before + text + after);
  const opening = closing && !sentence.some(isLeftAlone) && whereItOpens(sentence);
  if (opening) opening.before += closing === '?' ? '¿' : '¡';
}

export function editSpanish(paragraph: string, edges: { opens: boolean; last: boolean }): Word[] {
  const words = withoutStutters(withoutFillers(splitWords(paragraph)));
  let [start, opens] = [0, edges.opens];
  for (const [at, word] of words.entries()) {
    if (!endsSpanishSentence(word) && at < words.length - 1) continue;
    mend(words.slice(start, at + 1), opens);
    // A sentence may go on after "¡ay!".
    [start, opens] = [at + 1, word.after === '. '];
  }
  const last = words.at(-1);
  if (last && edges.last && !last.quoted && /^,? ?$/.test(last.after)) last.after = '.';
  return words;
}
