import { capitalized, endsSentence, joinWords, phraseAt, runsOn, type Word } from '../../answers/english/words';
import { isDoubtful, type Remark } from './mention';

const ADVERB = '(?:(?:all|both|soon|then|still|also|finally|really|once|first|now|at once) )?';
const DEGREE = '(?:(?:so|very|really|quite|always|all|a little|terribly|deeply) ){0,2}';
/** Past tenses that are not things she did. */
const NOT_A_DEED =
  '(?!(?:need|suppos|believ|assum|seem|want|wish|hop|intend|mention|stat|referr|guess|us|ask|answer|repli)ed\\b)';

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
  scene: `${NOT_A_DEED}\\w{2,}[a-df-z]ed|went|came|rode|drove|flew|ran|sat|stood|slept|spent|sang|built|bought|sold|won|met|set|wrote|took|made|found|began|left|saw|ate|caught|brought|kept|grew|taught|gave|put|became|spoke|got`,
};

export type SentenceCue = keyof typeof CUES;

const PATTERNS = Object.entries(CUES).map(
  ([cue, said]) =>
    [
      cue as SentenceCue,
      new RegExp(
        `(?:^|(?<!\\b(?:that|which|whom|as|when|what|where|until|before|after|how|time|think)) )(?:i|we) ${ADVERB}(?:${said})\\b(?! that)`,
      ),
    ] as const,
);
const SHORTEST = 7;
const LONGEST = 24;
const LONGEST_CHARACTERS = 140;

/** Whether a statement that can stand alone ends here. */
function endsStatement(words: Word[], index: number): boolean {
  const word = words[index];
  if (!word || runsOn(word)) return false;
  const nextClause = /^(?:and|but|so) (?:i|we|he|she|they|it)$/.test(phraseAt(words, index + 1, 2));
  return endsSentence(word) || word.after === '; ' || (word.after === ', ' && nextClause);
}

function statementsIn(words: Word[]): Word[][] {
  const statements: Word[][] = [];
  let start = 0;
  for (const index of words.keys()) {
    if (index < words.length - 1 && !endsStatement(words, index)) continue;
    const opening = words
      .slice(start, index + 1)
      .findIndex(({ key }) => !/^(?:and|but|so|well|yes|oh|besides|however)$/.test(key));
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
