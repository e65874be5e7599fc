import {
  AUXILIARIES,
  CONJUNCTIONS,
  DETERMINERS,
  PREPOSITIONS,
  SUBJECTS,
  SUBORDINATORS,
} from '../../answers/english/grammar';
import { isCapitalized, runsOn, type Word, wordSet } from '../../answers/english/words';
import { isDoubtful, leadUp, type Remark } from './mention';

/** Nouns that nearly always mean something she could see, stand in or live through. */
const NOUNS = {
  room: wordSet(`attic cellar porch parlor barn stable shed granary cabin cottage farmhouse schoolhouse schoolroom classroom
    bakery library workshop shop store office hotel apartment dormitory theater theatre chapel restaurant diner cafe mill
    factory warehouse depot station boardinghouse bedroom studio laboratory museum hut bungalow`),
  outdoors:
    wordSet(`river creek lake pond woods forest orchard meadow pasture prairie valley mountains hills desert jungle
    harbor island village neighborhood market park playground yard ranch fields coast ocean marsh trail campus`),
  thing:
    wordSet(`stove fireplace piano violin fiddle guitar quilt trunk wagon sleigh sled tractor truck buggy boat canoe
    rowboat ship doll typewriter lantern clock radio television telephone uniform dress coat suit hat
    portrait photograph tent motorcycle jeep camera ring necklace plow`),
  occasion:
    wordSet(`trip journey voyage vacation picnic parade circus concert harvest blizzard audition interview reunion
    banquet exhibition festival graduation examination tour honeymoon rehearsal`),
  work: wordSet('job business career apprenticeship'),
};

export type DetailCue = keyof typeof NOUNS | 'year';

const CUES = Object.keys(NOUNS) as (keyof typeof NOUNS)[];
const DESCRIBING = wordSet('old new little big small tiny long first whole');

/** In "the barn door" and "the river of time", the noun is not what she meant. */
function endsPhrase(word: Word, next: Word | undefined): boolean {
  if (!runsOn(word) || !next) return true;
  const kinds = [AUXILIARIES, CONJUNCTIONS, DETERMINERS, PREPOSITIONS, SUBJECTS, SUBORDINATORS];
  return next.key !== 'of' && kinds.some((kind) => kind.has(next.key));
}

/** "We came here in 1958", but not a year before her time or the year she was born. */
function isHerYear(words: Word[], at: number): boolean {
  if (!/^(?:19|20)\d\d$/.test(words[at]?.key ?? '') || words[at]?.quoted) return false;
  const lead = leadUp(words, at, 8);
  const sheActs = /\b(?:i|we) (?:\w+ed|went|came|left|met|got|took|began|bought|was|were) (?:\w+ )*(?:in|of)$/.test(
    lead.join(' '),
  );
  return sheActs && !lead.includes('born') && !isDoubtful(lead);
}

/** Things and places without a name. Finding them needs neither capitals nor punctuation. */
export function detailsIn(words: Word[]): Remark<DetailCue>[] {
  return words.flatMap((word, at): Remark<DetailCue>[] => {
    if (isHerYear(words, at)) return [{ cue: 'year', subject: word.key, reminder: `You mentioned ${word.key}.` }];
    const cue = CUES.find((one) => NOUNS[one].has(word.key));
    if (!cue || word.quoted || isCapitalized(word) || !endsPhrase(word, words[at + 1])) return [];
    const lead = leadUp(words, at, 12);
    const adjective = DESCRIBING.has(lead.at(-1) ?? '') ? lead.pop() : undefined;
    const article = lead.at(-1) ?? '';
    if (!/^(?:the|an?|my|our|this|that)$/.test(article) || /^(?:like|as)$/.test(lead.at(-2) ?? '')) return [];
    // She must be in the scene herself, and other people's jobs are not hers to describe.
    const speaker = lead.findLast((key) => /^(?:i|we|my|our|me|us|he|she|they|you)$/.test(key)) ?? '';
    if (!/^(?:i|we|my|our|me|us)$/.test(speaker) || isDoubtful(lead.slice(-7))) return [];
    if (cue === 'work' && !/^(?:my|our)$/.test(article) && !/^(?:i|we)$/.test(speaker)) return [];
    const determiner = /^(?:my|our)$/.test(article) ? 'your' : /^an?$/.test(article) ? article : 'the';
    const phrase = [determiner, adjective, word.key].filter(Boolean).join(' ');
    return [{ cue, subject: word.key, reminder: `You mentioned ${phrase}.` }];
  });
}
