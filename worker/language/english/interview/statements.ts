import { endsSentence, joinWords, type Word, wordSet } from '../../../../schema/words';
import type { Remark } from '../../hearing';
import { capitalized, phraseAt, runsOn } from '../../words';
import { leadsOn, SUBJECTS } from '../grammar';
import { isDoubtful } from './mention';

const ADVERB = '(?:(?:all|both|soon|then|still|also|finally|really|once|first|now|at once) )?';
const DEGREE = '(?:(?:so|very|really|quite|always|all|a little|terribly|deeply) ){0,2}';
/** Past tenses that are not things she did. */
const NOT_A_DEED =
  '(?!(?:need|suppos|believ|assum|seem|want|wish|hop|intend|mention|stat|referr|guess|us|ask|answer|repli|happen|notic)ed\\b)';

/** What may follow "I" or "we", the most inviting first. */
const CUES = {
  vivid:
    '(?:will|shall) never forget|can still (?:see|hear|smell|taste)|(?:well )?(?:remember|recall) (?:the|how|my|a|\\w+ing)',
  glad: `(?:loved|adored|enjoyed)|(?:was|were|felt) ${DEGREE}(?:happy|proud|thrilled|delighted|excited|overjoyed)`,
  uneasy: `(?:was|were|felt) ${DEGREE}(?:afraid|scared|frightened|nervous|lonely|ashamed|embarrassed|worried|disappointed|discouraged)`,
  choice: '(?:decided|chose|resolved|determined|made up my mind)',
  lesson: '(?:learned|learnt) (?:to|how)',
  habit: `used to|(?:often|always) ${NOT_A_DEED}\\w+ed`,
  beginning: '(?:began|started) (?:work|school|my|our|a|teaching|working)',
  move: '(?:moved|settled) (?:to|in|into|near)',
  job: 'worked (?:for|at|as|with)|(?:was|were) hired',
  meeting: 'met (?!with)\\w+|visited|went to (?:visit|see)',
  making: '(?:built|sewed|knitted|carved|painted|planted|wrote) (?:a|an|the|my|our)',
  purchase: '(?:bought|purchased) (?:a|an|the|my|our)',
  ride: '(?:rode|drove|flew|sailed|rowed|traveled|travelled|walked|climbed|crossed|wandered|tramped|set (?:out|off|forth))',
  arrival: '(?:arrived (?:at|in)|(?:reached|entered) the)',
  sight: '(?:saw|watched|discovered) (?:a|an|the|my|our)',
  sound: '(?:heard (?:a|an|the)|listened to)',
  pastime: '(?:liked|played|sang|danced|swam)',
  scene: `${NOT_A_DEED}\\w{2,}[a-df-z]ed|went|came|ran|sat|stood|slept|spent|sold|won|took|made|found|began|left|ate|caught|brought|kept|grew|taught|gave|became`,
};

export type SentenceCue = keyof typeof CUES;

const PATTERNS = Object.entries(CUES).map(
  ([cue, said]) =>
    [
      cue as SentenceCue,
      new RegExp(
        `(?:^|(?<!\\b(?:that|though|although|because|since|while|which|whom|as|when|what|where|until|before|after|how|time|think)) )(?:i|we) ${ADVERB}(?:${said})\\b(?! that)`,
      ),
    ] as const,
);
const SHORTEST = 7;
const LONGEST = 26;
const LONGEST_CHARACTERS = 150;

/** Words that fill a sentence without putting anything in the picture. */
const EMPTY =
  wordSet(`me us all some any few couple lot little bit way back forth up down out over off around again first
  last now still also really quite much more most other another every one two time times day days hours minutes while
  went go going came come got get took made did started began decided course immediately`);
const VAGUE =
  /\b(?:or something|and everything|and so on|and all that|sort of|kind of|you know|i mean|i think|just now|things?)\b/;
/** She should not be asked to dwell on these as if they were a pleasant scene. */
const SOUR =
  /\b(?:hated|resented|envied|rage|panic|pain\w*ly|pain|anxiety|slay|misery|bitter\w*|hostile|wept|cried|ill|sick|fear|terror|despair)\b/;
const POINTS_BACK = /^(?:he|him|his|she|her|they|them|their|it|its|this|these|those|there|such)$/;

function substanceOf(statement: Word[]): number {
  return statement.filter(({ key }) => !leadsOn(key) && !SUBJECTS.has(key) && !EMPTY.has(key)).length;
}

/** Read back alone, "We sat for a couple of hours" is dull, and "I met him there" is a riddle. */
function isWorthReadingBack(statement: Word[], said: string, cue: SentenceCue): boolean {
  const pointer = statement.findIndex(({ key }) => POINTS_BACK.test(key));
  if (pointer >= 0 && substanceOf(statement.slice(0, pointer)) < 3) return false;
  if (VAGUE.test(said) || (SOUR.test(said) && cue !== 'uneasy')) return false;
  // With no telling verb, only a sentence full of particulars earns a question.
  return substanceOf(statement) >= (cue === 'scene' ? 5 : 2);
}

/** Whether a statement that can stand alone ends here. */
function endsStatement(words: Word[], index: number): boolean {
  const word = words[index];
  if (!word || runsOn(word)) return false;
  const nextClause =
    /^(?:(?:and|but|so|for|yet) (?:i|we|he|she|they|it|there)|(?:and|but) (?:when|as|if|though|so|yet))$/.test(
      phraseAt(words, index + 1, 2),
    );
  return endsSentence(word) || word.after === '; ' || (word.after === ', ' && nextClause);
}

function statementsIn(words: Word[]): Word[][] {
  const statements: Word[][] = [];
  let start = 0;
  for (const index of words.keys()) {
    if (index < words.length - 1 && !endsStatement(words, index)) continue;
    const opening = words
      .slice(start, index + 1)
      .findIndex(
        ({ key }, at, all) =>
          !(key === 'for' && SUBJECTS.has(all[at + 1]?.key ?? '')) &&
          !/^(?:and|but|so|yet|well|yes|oh|besides|however|then|nevertheless|meanwhile|anyway)$/.test(key),
      );
    statements.push(words.slice(start + Math.max(0, opening), index + 1));
    start = index + 1;
  }
  return statements;
}

function toRemark(statement: Word[]): Remark<SentenceCue> | undefined {
  if (statement.length < SHORTEST || statement.length > LONGEST) return undefined;
  if (statement.some(({ quoted, before, after }) => quoted || before || /[—?:()]/.test(after))) return undefined;
  const said = phraseAt(statement, 0, LONGEST);
  const cue = PATTERNS.find(([, pattern]) => pattern.test(said))?.[0];
  if (!cue || said.startsWith('you ') || isDoubtful(said.replace('never forget', '').split(' '))) return undefined;
  if (!isWorthReadingBack(statement, said, cue)) return undefined;
  const spoken = statement.map((word, at) => ({
    ...word,
    text: word.key === 'i' ? 'I' : word.text,
    after: at < statement.length - 1 ? word.after : '',
  }));
  const quote = capitalized(joinWords(spoken));
  return quote.length > LONGEST_CHARACTERS ? undefined : { cue, subject: said, reminder: `You said, “${quote}.”` };
}

/** Short, whole statements about herself, which can be read back to her word for word. */
export function sentencesIn(words: Word[]): Remark<SentenceCue>[] {
  const remarks = statementsIn(words).flatMap((statement) => toRemark(statement) ?? []);
  return PATTERNS.flatMap(([cue]) => remarks.filter((remark) => remark.cue === cue));
}
