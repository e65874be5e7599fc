import { type Word, wordSet } from '../../../../schema/words';
import type { Remark } from '../../hearing';
import { isCapitalized, runsOn } from '../../words';
import { AUXILIARIES, CONJUNCTIONS, DETERMINERS, PREPOSITIONS, SUBJECTS, SUBORDINATORS } from '../grammar';
import { isDoubtful, leadUp } from './mention';

/** Nouns that nearly always mean something she could see, stand in or live through. */
const NOUNS = {
  room: wordSet(`attic cellar parlor barn stable shed granary cabin cottage farmhouse schoolhouse schoolroom classroom
    bakery library workshop shop store office apartment dormitory theater theatre chapel restaurant diner cafe mill
    factory warehouse depot boardinghouse bedroom studio laboratory museum hut bungalow kitchen loft garret basement
    shanty church drugstore tavern inn gymnasium auditorium showroom sawmill`),
  outdoors: wordSet(`river creek lake pond woods forest orchard meadow pasture prairie valley mountains hills desert
    jungle harbor island park playground yard ranch fields coast marsh trail campus porch garden grove beach brook
    canyon swamp barnyard plains`),
  town: wordSet('village neighborhood market'),
  thing: wordSet(`stove fireplace piano violin fiddle guitar quilt trunk doll typewriter lantern clock portrait
    photograph tent camera ring necklace plow desk lamp saddle diary medal`),
  clothing: wordSet('uniform dress coat suit hat boots cap overcoat gown costume shoes shirt'),
  vehicle: wordSet(`wagon sleigh sled tractor truck buggy boat canoe rowboat ship motorcycle jeep train steamer ferry
    streetcar carriage`),
  animal: wordSet('cows cattle sheep chickens hens pigs goats mules oxen colts calves'),
  weather: wordSet('blizzard snowstorm thunderstorm storm drought'),
  journey: wordSet('trip journey voyage vacation tour'),
  occasion: wordSet(`picnic parade circus concert harvest audition reunion banquet exhibition festival graduation
    examination rehearsal contest debate ceremony`),
  work: wordSet('job business career apprenticeship'),
};

export type DetailCue = keyof typeof NOUNS | 'year';

const CUES = new Map(
  Object.entries(NOUNS).flatMap(([cue, nouns]) => [...nouns].map((noun) => [noun, cue as DetailCue])),
);
const DESCRIBING = wordSet('old new little big small tiny long first beautiful wonderful lovely');
const ONWARD = wordSet('which that near through across behind beside until every each again together itself');

/** In "the barn door" and "the river of time", the noun is not what she meant. */
function endsPhrase(word: Word, next: Word | undefined): boolean {
  if (!runsOn(word) || !next) return true;
  const kinds = [AUXILIARIES, CONJUNCTIONS, DETERMINERS, PREPOSITIONS, SUBJECTS, SUBORDINATORS, ONWARD];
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
    const cue = CUES.get(word.key);
    if (!cue || word.quoted || isCapitalized(word) || !endsPhrase(word, words[at + 1])) return [];
    const lead = leadUp(words, at, 24);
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
