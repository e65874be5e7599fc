import type { AnswerRow } from '../answers/answers';
import { CARDINALS } from '../language/english/numbers';

type Told = Pick<AnswerRow, 'text' | 'origin'>;

/** A date further in is as likely to be an aside ("he lived until 1990") as the story's own. */
const OPENING_CHARACTERS = 160;

const SPELLED = [...CARDINALS.keys()].join('|');
const NUMBER = `\\d\\d?|(?:${SPELLED})(?:(?<=ty)[ -](?:${SPELLED}))?`;
const YEAR = new RegExp(
  `(?:^|\\b(?:in|was|around|about|year|(?:spring|summer|fall|autumn|winter) of) )(?:(1[89]\\d\\d|20\\d\\d)|nineteen (${NUMBER}))\\b`,
);
const AGE = new RegExp(
  `\\b(?:i was(?: about| only| just)?|i turned|at the age of|at age) (${NUMBER})(?= years? old|[.,;]|$| (?:when|and|then|at|i|we|my|the)\\b)`,
);

function numberIn(words: string): number {
  return words.split(/[ -]/).reduce((sum, word) => sum + (CARDINALS.get(word) ?? Number(word)), 0);
}

/** A year or, when only her age is given and her birth year is not known, that age. */
function timeOf(text: string, birthYear: number): number | undefined {
  const opening = text.slice(0, OPENING_CHARACTERS).toLowerCase();
  const [, digits, spelled] = opening.match(YEAR) ?? [];
  const age = opening.match(AGE)?.[1];
  if (digits) return Number(digits);
  if (spelled) return 1900 + numberIn(spelled);
  return age ? birthYear + numberIn(age) : undefined;
}

/**
 * One stage's answers, given in the order told. Those that say when they happened change places among themselves,
 * each with the follow-ups that came after it. The rest stay where she put them.
 */
export function inLifeOrder<Answer extends Told>(told: Answer[], dateOfBirth: string | null): Answer[] {
  const birthYear = Number(dateOfBirth?.slice(0, 4) ?? 0);
  const threads: { time: number | undefined; answers: Answer[] }[] = [];
  for (const answer of told) {
    const time = timeOf(answer.text, birthYear);
    const last = threads.at(-1);
    if (last && time === undefined && answer.origin === 'follow-up') last.answers.push(answer);
    else threads.push({ time, answers: [answer] });
  }
  // Bare ages cannot be compared with years, so each kind is sorted apart.
  const kindOf = ({ time }: (typeof threads)[number]): string =>
    time === undefined ? 'none' : time > 1000 ? 'year' : 'age';
  const sorted = Map.groupBy(
    threads.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0)),
    kindOf,
  );
  return threads.flatMap((thread) => sorted.get(kindOf(thread))?.shift()?.answers ?? []);
}
