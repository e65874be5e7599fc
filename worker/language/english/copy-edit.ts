// What a copy editor marks once the sentences stand. Each rule does nothing where it is unsure.
import type { Manner } from '../../../schema/answers';
import { splitSentences } from '../../../schema/words';
import { tokenize } from '../tokens';
import { capitalized } from '../words';
import { asideIn } from './interview/asides';
import { findFigures } from './numbers';

const ONES = 'one|two|three|four|five|six|seven|eight|nine';
const TEENS = 'ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen';
const TENS = '(?:twen|thir|for|fif|six|seven|eigh|nine)ty';
const BELOW_HUNDRED = `(?:${TENS}(?:[- ](?:${ONES}))?|${TEENS}|${ONES})`;
const ORDINAL = `(?:(?:twenty|thirty)[- ])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\\w+teen|twentie|thirtie)th)`;
const MONTH = '(?:January|February|March|April|May|June|July|August|September|October|November|December)';

const isQuoted = (text: string, at: number): boolean => (text.slice(0, at).match(/["“”]/g)?.length ?? 0) % 2 === 1;
const inFigures = (words: string): string => findFigures(tokenize(words))[0]?.value ?? words;

const TALK = /\b(?:thing (?:on|working|recording)|hear me|told you|asked me|it recording|the question)\b/i;
const OPENING_TALK = /^(?:is this thing on|can you hear me)(?: now| yet)?,? (?=i|we|my|well)/i;

/** "I told you that" goes only as a whole sentence, and not if someone in her story says it. */
function withoutTalk(text: string): string {
  if (!TALK.test(text)) return text;
  let start = 0;
  const kept = splitSentences(text).filter((sentence, at, all) => {
    const isSpeech =
      isQuoted(text, start) || /["“]/.test(sentence) || /\b(?:said|says?|shouted|asked)\b/.test(all[at - 1] ?? '');
    start += sentence.length;
    return isSpeech || !TALK.test(sentence) || !asideIn(sentence);
  });
  const rest = kept.join('').trim();
  return OPENING_TALK.test(rest) ? capitalized(rest.replace(OPENING_TALK, '')) : rest;
}

const NUMBER = `(?:\\d+|(?:(?:eigh|nine)teen )?${BELOW_HUNDRED})`;
const NO = '(?:no,? (?:wait|sorry|I mean|I tell a lie)|no|sorry|I mean|or rather)';
const TAKEN_BACK = [
  // "Three, no, four", and "in 1952, no, it was 1953". Not "the two no one wanted".
  new RegExp(
    `\\b((?:in|at|about) )?${NUMBER}(?:, | ?— ?| )${NO},? (?:it was )?(?:\\1)?(?=${NUMBER}\\b)(?<!no (?=one))`,
    'gi',
  ),
  new RegExp(
    `(?<=[\\p{Ll},] )(?<!\\b(?:said|say|told|asked|called),? (?:to )?)()\\p{Lu}\\p{Ll}+(?:, | ?— ?)${NO}, (?=\\p{Lu}\\p{Ll})`,
    'gu',
  ),
];

function withoutSlips(text: string): string {
  if (!/\b(?:no|sorry|I mean|or rather)\b/.test(text)) return text;
  return TAKEN_BACK.reduce(
    (sofar, slip) =>
      sofar.replace(slip, (said, lead: string | undefined, at: number) => (isQuoted(sofar, at) ? said : (lead ?? ''))),
    text,
  ).replace(/^\p{Ll}/u, (first) => (/^\p{Lu}/u.test(text) ? first.toUpperCase() : first));
}

const NO_PRICE = '(?<!\\b(?:cost|costs|paid|pay|for|only|at|me|us) )';
const NO_COUNT =
  '(?![- ](?:dollars?|cents?|pounds?|miles?|people|men|years?|hundred|thousand|an? (?:week|month|pair))\\b)';
const YEAR = new RegExp(
  `\\b(?:${NO_PRICE}(?:eigh|nine)teen[- ](?:oh?[- ](?:${ONES})|${TENS}(?:[- ](?:${ONES}))?|${TEENS})|(?<=\\b(?:in|since|until|of) )(?:two thousand(?: and)? ${BELOW_HUNDRED}|twenty[- ](?:twenty(?:[- ](?:${ONES}))?|${TEENS})))\\b(?!-)${NO_COUNT}`,
  'gi',
);
const DECADE = /\bnineteen[- ]((?:twen|thir|for|fif|six|seven|eigh|nine)ties)\b/gi;
const DAY = new RegExp(
  `\\b(${MONTH}) (?:the )?(${ORDINAL})\\b(?=[.,;]|$| \\d{4}| (?:and|when|that|I|we|it|was)\\b)`,
  'g',
);

function withBookDates(text: string): string {
  return (
    /teen|twenty|thousand/i.test(text)
      ? text.replace(YEAR, inFigures).replace(DECADE, (_, tens) => `19${inFigures(tens)}`)
      : text
  )
    .replace(DAY, (_, month, day) => `${month} ${inFigures(day)}`)
    .replace(new RegExp(`\\b(${MONTH} \\d\\d?) (?=\\d{4}\\b)`, 'g'), '$1, ');
}

/** Only direct speech begins so. */
const DIRECT =
  "(?:(?:oh|well|no|yes),? (?:you|I|we)|don['’]t|never mind|let['’]s|come (?:on|here)|get (?:out|up|in)|look at|(?:you|I)['’](?:ll|re|m|ve)|(?:are|do|will|can|have) you|what (?:are|do) you)";
const REPORTED = new RegExp(
  `\\b((?:said|says|shouted|asked|hollered)(?: to (?:me|us|him|her))?),? (${DIRECT}\\b[^.!?"“”]{0,70})([.!?])(?=$| )`,
  'g',
);
/** Past one of these, she may be telling the story again. */
const NARRATION = /\b(?:and|but|so|then|because|when|which|said)\b/;

function withQuotationMarks(text: string): string {
  return text.replace(REPORTED, (said, verb: string, speech: string, stop: string, at: number) => {
    const isOwn = /\b(?:I|as|like|have|had) $/.test(text.slice(0, at)) && /^I/.test(speech);
    if (isOwn || isQuoted(text, at) || NARRATION.test(speech)) return said;
    return `${verb}, "${capitalized(speech)}${/^(?:are|do|will|can|have|what) /.test(speech) ? '?' : stop}"`;
  });
}

/** Her way of drawing breath. "Well, well" and "Oh, my" say something. */
const THROAT_CLEARING =
  /^(?:(?:Oh|Ah)[,.] (?:well, )?|Well, |Well (?=(?:I|we|they|he|she|it|my)\b))(?!(?:well|oh|my [gw]\w+|dear|god|how|what)\b)(?=(?:\S+ ){3})/i;

export function copyEdit(paragraph: string, manner: Manner): string {
  const text = withBookDates(withoutSlips(withoutTalk(paragraph)));
  if (manner === 'typed') return text;
  return withQuotationMarks(THROAT_CLEARING.test(text) ? capitalized(text.replace(THROAT_CLEARING, '')) : text);
}
