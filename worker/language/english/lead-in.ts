import { endsSentence, type Word, wordSet } from '../../../schema/words';
import { isCapitalized, phraseAt, runsOn } from '../words';
import { AUXILIARIES, SUBJECTS } from './grammar';

const WARM_UP = wordSet('well oh ah um uh er hmm and but so now then');
const REPLY = new RegExp(
  `^(?:${[
    'yes|yeah|yep|nope|okay|ok|not (?:really|much|exactly|at all|that|very|often)|of course not|to my knowledge',
    "(?:that is|that's|that was|that would be) (?:right|correct|true|so|it|when|how|why|where|what|my|a|the|in|from|exactly|\\d+)",
    "i (?:think|believe|suppose|guess) (?:so|not|it|he|she|they)|i (?:don't|do not) think so",
    "i (?:don't|do not|can't|cannot) (?:know|remember|recall|say|tell)|maybe|perhaps|it (?:is|was) (?:in|about|around)",
    '(?:just )?because|mostly|mainly|probably|either|neither',
  ].join('|')})\\b`,
);
/** Replies when they stand alone ("Never."), but not when they start a phrase ("No one", "Right after the war"). */
const LONE_REPLY = wordSet(
  'no right never sure absolutely exactly certainly definitely correct sometimes both nothing',
);
const POINTS_BACK = /^(?:he|she|they|his|her|their|those)(?:'\w+)?$/;
const PAST_VERBS = wordSet(
  'went came took made got kept ran grew left taught built sold bought sang told gave met said',
);

function hasVerb(words: Word[]): boolean {
  return words.some(({ key }) => SUBJECTS.has(key) || AUXILIARIES.has(key) || PAST_VERBS.has(key) || /..ed$/.test(key));
}

export function leansOnQuestion(all: Word[]): boolean {
  const start = all.findIndex((word) => !WARM_UP.has(word.key));
  const words = start < 0 ? [] : all.slice(start, start + 40);
  const [first, second] = words;
  if (!first) return true;
  if (first.quoted) return false;
  const end = words.findIndex(endsSentence);
  const sentence = end < 0 ? words : words.slice(0, end + 1);
  // "Because we were poor, we walked" is whole.
  const hasMainClause = sentence.some(
    (word, index) => word.after === ', ' && SUBJECTS.has(sentence[index + 1]?.key ?? ''),
  );
  if (REPLY.test(phraseAt(words, 0, 5)) && !(first.key === 'because' && hasMainClause)) return true;
  if (LONE_REPLY.has(first.key) && (!runsOn(first) || SUBJECTS.has(second?.key ?? ''))) return true;
  if (POINTS_BACK.test(first.key)) return true;

  if (sentence.length <= 12 && !hasVerb(sentence)) return true;
  // "It was blue" and "I loved it" are about something that only the question names.
  const named = sentence.slice(1).some(isCapitalized);
  const refers = sentence.some(({ key }) => /^(?:it|it's|that|that's|them|him|there)$/.test(key));
  if (
    refers &&
    sentence.length <= 8 &&
    first.key !== 'there' &&
    (!named || all.length <= 12 || first.key === 'it' || first.key === 'that')
  )
    return true;
  return all.length <= 4;
}
