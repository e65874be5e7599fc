// A story's title is a few of her own words that stand together in it, most often the thing that it is about.
import { splitWords, type Word, wordSet } from '../../../schema/words';
import { capitalized, isCapitalized, runsOn } from '../words';
import { isNegation, leadsOn, SUBJECTS } from './grammar';
import { CALENDAR } from './known-names';
import { RELATIONS, TITLES } from './relations';

const OPENS = wordSet('the a an my our');
const LINKS = wordSet('of in on at for with from to');
const MOST_WORDS = 6;

/** A phrase ends before any of these. */
const ENDS =
  wordSet(`me us him her them you his its this these those all some any each every no too also only even still again ever
  always never often here there now back out up down off over away home through across along around behind under near past round
  without between till while whose whom yes well anyway together alone first last next else enough one two three four five six
  seven eight nine ten be being been go goes went gone come comes came get gets got take takes took make makes made say says said
  put let kept keep gave give told tell saw see knew know ran run sat stood left brought bought sold found thought think grew fell
  held drove rode wore sang taught caught built ate slept won lost met paid sent broke threw flew drew woke hung shot became began
  likes lives calls does might must should shall may wrote spoke read hit cut set felt heard spent meant froze blew burnt
  swam sank stole tore hid bit fed led lay dug fought forgot chose rang shook stuck struck swept wept bled crept lent rose shut sprang stung swung`);
/** Nothing can be pictured from these. */
const VAGUE =
  wordSet(`time times thing things lot lots way bit kind sort while day days year years week weeks month months couple few
  little rest end part fact matter reason course same other others whole people place one best most long good great much half
  minute minutes hour hours moment idea number something life lives side top middle use case point name sure very only`);
const DESCRIBES = wordSet(
  'old new big small little young black white red blue green brown first last best second long hard older younger',
);

function endsPhrase(word: Word | undefined, isFirst: boolean): boolean {
  if (!word || word.before || !/^\p{L}[\p{L}\p{M}'’-]*$/u.test(word.text)) return true;
  const { key } = word;
  if (isFirst && DESCRIBES.has(key)) return false;
  // Rose and Drew are names.
  const isEnd =
    !isCapitalized(word) &&
    (ENDS.has(key) || /[^e]ed$|.{3}ly$/.test(key) || (!isFirst && /.{3}ing$/.test(key))) &&
    !/^(?:family|bed|shed|sled)$/.test(key);
  return isEnd || leadsOn(key) || SUBJECTS.has(key) || isNegation(key) || /'(?:d|ll|ve|re)$/.test(key);
}

/** Where the noun phrase that starts here ends, or here if none does. */
function phraseEnd(words: Word[], start: number): number {
  const from = OPENS.has(words[start]?.key ?? '') && runsOn(words[start]) ? start + 1 : start;
  let end = from;
  while (end < from + 3 && !endsPhrase(words[end], end === from)) {
    const word = words[end++];
    if (!runsOn(word) && !(word?.after === '. ' && TITLES.has(word.key))) break;
  }
  const head = words[end - 1]?.key ?? '';
  const isWhole = end > from && (end < from + 3 || endsPhrase(words[end], false) || !runsOn(words[end - 1]));
  return isWhole && !VAGUE.has(head) && !DESCRIBES.has(head) && !/'s$/.test(head) && !CALENDAR.has(head) ? end : start;
}

function inTitleCase(words: Word[]): string {
  const isSmall = (key: string, at: number): boolean => at > 0 && (LINKS.has(key) || /^(?:the|an?|and)$/.test(key));
  return words
    .map(
      ({ text, key, after }, at) =>
        (isSmall(key, at) ? text : capitalized(text)) + (after === '. ' && at < words.length - 1 ? '.' : ''),
    )
    .join(' ');
}

const HEDGE = /^(?:(?:oh|well|yeah|yes|no|actually|but|and|so) ?)*(?:i (?:don't|can't|think|suppose|guess|mean)\b.*)?$/;

/** For a story with no thing in it: a short clause that says something. */
function clausesOf(text: string): string[] {
  return text
    .split(/[,.;:!?…\n]/)
    .map(splitWords)
    .filter(({ length }) => length >= 3 && length <= MOST_WORDS)
    .filter((words) => !HEDGE.test(words.map(({ key }) => key).join(' ')) && !leadsOn(words.at(-1)?.key ?? ''))
    .map(inTitleCase);
}

/** The best first. */
export function titlesFor(text: string): string[] {
  const words = splitWords(text);
  const uses = Map.groupBy(words, ({ key }) => key.replace(/'?s$/, ''));
  const weightOf = (word: Word): number => {
    if (OPENS.has(word.key) || LINKS.has(word.key)) return 0;
    const again = Math.min((uses.get(word.key.replace(/'?s$/, ''))?.length ?? 1) - 1, 3);
    // Her mother is in every other story.
    return RELATIONS.has(word.key) ? 0.4 + again / 3 : 1 + again + Number(isCapitalized(word)) / 2;
  };
  const found = words.flatMap((word, start) => {
    const isName =
      isCapitalized(word) &&
      runsOn(words[start - 1]) &&
      !isCapitalized(words[start - 1]) &&
      !RELATIONS.has(words[start - 1]?.key ?? '') &&
      !OPENS.has(words[start - 1]?.key ?? '');
    const end = OPENS.has(word.key) || isName ? phraseEnd(words, start) : start;
    if (end === start) return [];
    const further =
      runsOn(words[end - 1]) && LINKS.has(words[end]?.key ?? '') && runsOn(words[end])
        ? phraseEnd(words, end + 1)
        : end;
    const isLinked =
      further > end + 1 &&
      further - start <= MOST_WORDS &&
      (words[end]?.key !== 'to' || isCapitalized(words[end + 1]) || OPENS.has(words[end + 1]?.key ?? ''));
    const phrase = words.slice(start, isLinked ? further : end);
    return {
      title: inTitleCase(phrase),
      weight: phrase.reduce((sum, one) => sum + weightOf(one), 0) - (2 * start) / words.length - start / 100,
    };
  });
  return [...found.sort((a, b) => b.weight - a.weight).map(({ title }) => title), ...clausesOf(text)];
}
