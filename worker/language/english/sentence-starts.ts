import { type Word, wordSet } from '../../../schema/words';
import { phraseAt } from '../words';
import { CONJUNCTIONS, DETERMINERS, leadsOn, SUBJECTS, SUBORDINATORS } from './grammar';

const VERB =
  "(?:am|is|are|was|were|had|have|has|did|do|could|would|will|can|cannot|\\w+n't|\\w{2,}ed|went|came|took|got|made|knew|left|saw|put|told|never|just|always)";
/** A subject with its verb. */
const CLAUSE = new RegExp(`^(?:(?:i|we|he|she|they) ${VERB}|(?:it|there) (?:is|was|were|wasn't|took))(?= |$)`);
const KIN_CLAUSE = new RegExp(`^(?:my|his) (?:father|mother|brother|sister|husband|wife|son|daughter) ${VERB}(?= |$)`);
/** A clause cannot describe one of these, so it must be a new sentence: "we never found them they had gone". */
const CLOSING = wordSet('it them too again either anymore anyway overnight already');
/** The clause that follows one of these completes it: "I was afraid we had lost", "everything we had". */
const TAKES_A_CLAUSE =
  wordSet(`said say says thinks knows feels told tell thought think knew know hoped hope believe believed guess suppose
  remember remembered wish wished felt feel heard realized decided found saw see mean meant understand understood assume
  promised noticed learned figured swore sure afraid glad sorry happy lucky certain out me us him her you even all
  everything anything something nothing everyone everybody anyone someone whatever wherever whether whom whose now maybe
  perhaps sometimes usually later finally actually naturally probably course fact soon often today yesterday well yes no
  oh yet still also only here time times day days night morning evening summer winter spring fall year years week reason
  way things people this these those till whilst besides ago hence indeed doubt`);
const OPENS_CLAUSE = wordSet('that which who whose what how why whether whatever time');
const POINTERS = wordSet('this that these those every any some his her first last only best');
const SETS_THE_SCENE = wordSet('in on at during for with by under among');
/** Within this many words of "when" or "that", the next subject is taken for the rest of the same sentence. */
const REACH = 9;

/** Whether a sentence, `length` words long so far, ends at `index` because another subject and verb follow. */
export function startsAfresh(words: Word[], index: number, length: number): boolean {
  const ahead = phraseAt(words, index + 1, 3);
  if (!CLAUSE.test(ahead) && !KIN_CLAUSE.test(ahead)) return false;
  const sentence = words.slice(index + 1 - Math.min(length, 3 * REACH), index + 1).map(({ key }) => key);
  const [last = '', previous = ''] = sentence.toReversed();
  // "In the spring of that year we left": the sentence has not had its own subject yet.
  const clause = sentence.slice(sentence.findLastIndex((key) => /^(?:but|so|then)$/.test(key)) + 1);
  if (!clause.slice(0, -1).some((key) => SUBJECTS.has(key) || /^(?:was|were|had|is)$/.test(key))) return false;
  if (sentence.slice(-REACH).some((key) => SUBORDINATORS.has(key) || key === 'time')) return false;
  if (
    sentence.slice(-4).some((key) => CONJUNCTIONS.has(key)) &&
    !sentence.slice(-3, -1).some((key) => SUBJECTS.has(key))
  )
    return false;
  if (CLOSING.has(last)) return !/^(?:told|tell|showed|promised|asked|of|without)$/.test(previous);
  if (leadsOn(last) || SUBJECTS.has(last) || TAKES_A_CLAUSE.has(last)) return false;
  if (sentence.slice(-4).some((key) => OPENS_CLAUSE.has(key) || /^(?:told|tell|promised)$/.test(key))) return false;
  // In "we went home in the spring we planted", the spring may belong to either side.
  if (sentence.slice(-6).some((key) => SETS_THE_SCENE.has(key))) return false;
  // "The old house we lived in". No such clause begins with "it was" or "there were".
  const mayDescribe = sentence.slice(-4, -1).some((key) => DETERMINERS.has(key) || POINTERS.has(key));
  return !mayDescribe || /^(?:it|there) /.test(ahead);
}
