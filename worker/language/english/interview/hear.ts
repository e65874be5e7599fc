import { type Word, wordSet } from '../../../../schema/words';
import { type Gravity, type Hearing, type Mention, type Remark, type SketchTopic, WORTH_ASKING } from '../../hearing';
import { isCapitalized } from '../../words';
import { englishWords } from '../edit';
import { type DetailCue, detailsIn } from './details';
import { gravityOf, hintsAtTrouble, plainlySaid, soundsCheerful } from './gravity';
import { learn } from './learn';
import { isPerson, type Sighting } from './mention';
import { personAt } from './people';
import { placeAt } from './places';
import { type SentenceCue, sentencesIn } from './statements';
import { topicAt } from './topics';

export type Cue = SentenceCue | DetailCue;

const RICH_WORDS = 25;
const STORY_WORDS = 40;
/** How many words away a death or a hurt is still taken to concern someone. */
const NEARBY = 15;
/** Anyone named in another kind of grave story may be its cause. */
const BLAMELESS: Gravity[] = ['death', 'illness', 'exile'];
const STRANGERS = wordSet('soldiers police guards men man militia mob gang stranger boys they');

/** Matches the space before any of these. */
function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(` (?=(?:${patterns.map(({ source }) => source).join('|')})\\b)`, 'g');
}

const LOSS = anyOf(
  /died(?! (?:out|down|away))|dying(?! (?:to|for))|death|funeral|buried|grave|widowed|suicide|stillborn/,
  /miscarri\w+|drowned|murdered|cancer|hospice|dead(?! (?:of|end|tired|set|center))/,
  /passed (?:away|on|in|last|when)|(?:was|were|got|been) (?:killed|shot)/,
  /killed (?:in|by|him|her|himself|herself)/,
  /(?:i|we) lost (?:him|her|them|both|the baby|a (?:baby|child|son|daughter))/,
  /lost (?:my|our) (?:\w+ )?(?:mother|mom|father|dad|husband|wife|son|daughter|brother|sister|baby|child|friend|parents)/,
  /(?:he|she)(?: is| was|'s) gone|no longer with us|took (?:his|her) own life|never came (?:home|back)/,
  /put (?:him|her) (?:down|to sleep)/,
);
const HURT = anyOf(
  /abus\w+|molest\w+|raped?|(?:was|were|got|could be) (?:\w+ )?(?:violent|cruel|mean|drunk)|a drunk/,
  /(?:came|come) home drunk|drank (?:too|heavily|a lot|and|away)/,
  /(?:he|she|father|mother|dad|husband|wife) drank(?! (?:a|an|the|his|her|tea|coffee|milk|water)\b)/,
  /alcoholic|divorc\w+|estranged|abandoned|unfaithful|cheated|bullied|(?:was|were) beaten/,
  /(?:beat|hit|whipped|slapped|hated) (?:me|us|him|her|my)/,
  /(?:he|she|father|mother|dad|mom|husband|wife) left(?: (?:us|me|when|and)|$)|walked out|an affair/,
  /(?:afraid|scared|terrified) of (?:him|her|my)/,
  /(?:never|not|haven't) (?:spoke|spoken|forgave|forgiven)/,
);
const DANGER = anyOf(
  /prison|prisoners?|jail|bomb\w*|refugees?|fled|starv\w+|combat|wounded|invaded|deported|internment/,
  /concentration|ghetto|auschwitz|slavery|dementia|alzheimer's|a stroke|heart attack|burned down/,
  /disappeared/,
);

/** The indexes of the words at which each kind of sorrow is told. */
function sorrowsIn(keys: string[]): { losses: number[]; hurts: number[]; somber: boolean } {
  const said = plainlySaid(keys).trimEnd();
  const positionsOf = (pattern: RegExp): number[] => {
    let [position, read] = [0, 0];
    return [...said.matchAll(pattern)].map(({ index }) => {
      position += said.slice(read, index).split(' ').length - 1;
      read = index;
      return position;
    });
  };
  const [losses, hurts] = [positionsOf(LOSS), positionsOf(HURT)];
  return { losses, hurts, somber: losses.length + hurts.length + positionsOf(DANGER).length > 0 };
}

/** All that is needed of the answer before her last, at a fraction of the cost of hearing it. */
export function soundsSomber(text: string): boolean {
  const keys = text
    .toLowerCase()
    .replaceAll('’', "'")
    .split(/(?:[^a-z\d']|\b(?:u[mh]+|erm?)\b)+/);
  return sorrowsIn(keys).somber || gravityOf(keys) !== undefined;
}

/** The indexes within reach of any of these positions. */
function around(positions: number[], reach: number): Set<number> {
  return new Set(positions.flatMap((at) => Array.from({ length: 2 * reach + 1 }, (_, step) => at - reach + step)));
}

function sightingsIn(words: Word[], cased: boolean): Sighting[] {
  return words
    .map((word, at) => !word.quoted && (personAt(words, at, cased) ?? placeAt(words, at, cased) ?? topicAt(words, at)))
    .filter((one) => one !== false && one !== undefined);
}

/** One mention for each subject, in its fullest wording, and weightier the more she came back to it. */
function merge(sightings: Sighting[]): Mention[] {
  return [...Map.groupBy(sightings, (one) => one.subject).values()].map((group) => {
    const { at: _, ...fullest } = group.reduce((best, one) => (one.weight > best.weight ? one : best));
    const tones = new Set(group.map((one) => one.tone));
    const tone = tones.has('painful') ? 'painful' : tones.has('tender') ? 'tender' : 'plain';
    return { ...fullest, tone, weight: fullest.weight && fullest.weight + Math.min(group.length - 1, 3) };
  });
}

/** A plain scene comes last, since its questions can only be general ones. */
function remarksIn(words: Word[]): Remark<Cue>[] {
  const remarks = [...sentencesIn(words), ...detailsIn(words)];
  return remarks.sort((a, b) => Number(a.cue === 'scene') - Number(b.cue === 'scene'));
}

/** The one who did it, as nearly as rules can tell. Nobody, if it was strangers. */
function whoWasCruel(sightings: Sighting[], keys: string[], [hurt = keys.length]: number[]): Sighting | undefined {
  const lead = keys.slice(0, hurt);
  if (lead.findLastIndex((key) => STRANGERS.has(key)) > lead.findLastIndex((key) => /^s?he$/.test(key)))
    return undefined;
  const people = sightings.filter(isPerson);
  return people.findLast(({ at }) => at < hurt && at >= hurt - 4) ?? people[0];
}

/** Whenever a reading is in doubt it yields less, since the bank always has a good question. */
export function hear(text: string, topic?: SketchTopic): Hearing {
  const words = englishWords(text);
  const keys = words.map(({ key }) => key);
  const cased = words.slice(1).some(isCapitalized);
  const { losses, hurts, somber: shadowed } = sorrowsIn(keys);
  const gravity = gravityOf(keys);
  const somber = shadowed || gravity !== undefined;
  const nearLoss = around(losses, NEARBY);
  const nearHurt = around(hurts, 2 * NEARBY);

  const everything = sightingsIn(words, cased);
  const sightings = everything.filter((one) => !somber || isPerson(one));
  const alone = new Set(sightings.map((one) => one.subject)).size === 1;
  const weighed = sightings.map((one): Sighting => {
    if (!somber || one.tone === 'painful') return one;
    if (nearHurt.has(one.at) || (alone && hurts.length > 0) || (gravity && !BLAMELESS.includes(gravity)))
      return { ...one, tone: 'painful' };
    // "He died" may mean anyone named before. All get care, but a question must not turn from the loss to a bystander.
    const mourned = nearLoss.has(one.at) || (alone && losses.length > 0);
    return { ...one, tone: losses.length > 0 || gravity ? 'tender' : one.tone, weight: mourned ? one.weight : 0 };
  });
  const mentions = merge(weighed)
    .filter((one) => one.tone !== 'plain' || one.weight >= WORTH_ASKING)
    .sort((a, b) => b.weight - a.weight);
  return {
    rich: words.length >= RICH_WORDS,
    story: words.length >= STORY_WORDS,
    somber,
    gravity,
    troubled: hintsAtTrouble(keys),
    cheerful: !somber && soundsCheerful(keys),
    facts: learn(words, everything, {
      cased: cased || /^\p{Lu}.*\. \p{Lu}|\.$/u.test(text),
      topic,
      cruel: gravity === 'violence' ? whoWasCruel(everything, keys, hurts) : undefined,
    }),
    mentions,
    remarks: somber ? [] : remarksIn(words),
  };
}
