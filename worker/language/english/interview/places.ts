import { type Word, wordSet } from '../../../../schema/words';
import { capitalized, isCapitalized, runsOn } from '../../words';
import { leadsOn, SUBJECTS } from '../grammar';
import { CALENDAR, GIVEN_NAMES, knownPlaceAt, PEOPLES } from '../known-names';
import { FAMILY_TITLES, TITLES } from '../relations';
import { isDoubtful, leadUp, type Sighting } from './mention';

const SHE =
  "\\b(?:i|we|my family|our family)(?:'d|'ve)? (?:(?:had|have|was|were|all|both|then|first|finally|later|also) ){0,2}";
const BORN = new RegExp(`${SHE}born (?:in \\d{4} )?(?:in|near)$`);
/** Only a place can follow these. */
const LIVED = new RegExp(
  `${SHE}(?:(?:lived|living|grew up|raised|settled|stationed|landed|arrived) (?:on a farm )?(?:in|near|outside)|(?:moved|emigrated|sailed) (?:back |out |up |down )?to)$`,
);
/** A person can follow these too ("I went to Mabel"), so the place must be a well-known one. */
const WENT = new RegExp(
  `${SHE}(?:(?:went|came|drove|flew|traveled|travelled|returned) (?:back |out |up |down |over )?to|(?:worked|stayed|studied|taught|met|married|was|were|stopped) in|visited|reached)$`,
);
const BEFORE_A_PLACE = wordSet('in near outside to visited reached');

/** Too large to have been seen, or not places at all. */
const NOT_ASKED = wordSet('america europe asia africa march may august god heaven hell poverty room apartment ward');

function unknownPlaceAt(words: Word[], start: number): number {
  const run = words.slice(start, start + 4);
  const end = run.findIndex((word, index) => !isCapitalized(word) || (index > 0 && !runsOn(run[index - 1])));
  const name = end < 0 ? run : run.slice(0, end);
  const isOther = ({ key, text }: Word): boolean =>
    [CALENDAR, GIVEN_NAMES, PEOPLES, SUBJECTS, FAMILY_TITLES, TITLES].some((list) => list.has(key)) ||
    leadsOn(key) ||
    key.endsWith("'s") ||
    !/^\p{L}[\p{L}'’-]{2,24}$/u.test(text);
  return name.length > 3 || name.some(isOther) ? 0 : name.length;
}

/** A place where she says that she herself has been. */
export function placeAt(words: Word[], at: number, cased: boolean): Sighting | undefined {
  if (!BEFORE_A_PLACE.has(words[at - 1]?.key ?? '') || !runsOn(words[at - 1])) return undefined;
  const known = knownPlaceAt(words, at);
  if (known === 0 && !isCapitalized(words[at])) return undefined;
  const lead = leadUp(words, at, 9);
  const leading = lead.join(' ');
  const born = BORN.test(leading);
  const lived = born || LIVED.test(leading);
  if (!(lived || WENT.test(leading)) || isDoubtful(lead)) return undefined;

  const length = Math.max(known, lived && cased ? unknownPlaceAt(words, at) : 0);
  const name = words.slice(at, at + length);
  // "I went to Ohio State" is not about Ohio.
  const next = words[at + length];
  if (runsOn(name.at(-1)) && (isCapitalized(next) || /^(?:state|university|street|avenue)$/.test(next?.key ?? '')))
    return undefined;
  if (!name[0] || NOT_ASKED.has(name[0].key)) return undefined;
  const label = name.map((word) => capitalized(word.text)).join(' ');
  const subject = label.toLowerCase().replace(/^new york city$/, 'new york');
  return {
    at,
    kind: born ? 'birthplace' : 'place',
    subject,
    label,
    relation: null,
    tone: 'plain',
    weight: lived ? 4 : 3,
  };
}
