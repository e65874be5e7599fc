import { EARLIEST_YEAR } from '../../schema/life';
import type { AnswerRow } from '../answers/answers';
import { whenItHappened } from '../language/time';

type Told = Pick<AnswerRow, 'text' | 'origin' | 'language'>;

interface Teller {
  birthYear: number | null;
  language: string;
}

/** A year or, when only her age is given and her birth year is not known, that age. */
function timeOf({ text, language }: Told, { birthYear, language: hers }: Teller): number | undefined {
  const when = whenItHappened(text, language ?? hers);
  return when !== undefined && when < EARLIEST_YEAR ? (birthYear ?? 0) + when : when;
}

/**
 * One stage's answers, given in the order told. Those that say when they happened change places among themselves,
 * each with the follow-ups that came after it. The rest stay where she put them.
 */
export function inLifeOrder<Answer extends Told>(told: Answer[], author: Teller): Answer[] {
  const threads: { time: number | undefined; answers: Answer[] }[] = [];
  for (const answer of told) {
    // What was brought keeps the order of its file.
    const time = answer.origin === 'brought' ? undefined : timeOf(answer, author);
    const last = threads.at(-1);
    if (last && time === undefined && answer.origin === 'follow-up') last.answers.push(answer);
    else threads.push({ time, answers: [answer] });
  }
  // Bare ages cannot be compared with years, so each kind is sorted apart.
  const kindOf = ({ time }: (typeof threads)[number]): string =>
    time === undefined ? 'none' : time > EARLIEST_YEAR ? 'year' : 'age';
  const sorted = Map.groupBy(
    threads.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0)),
    kindOf,
  );
  return threads.flatMap((thread) => sorted.get(kindOf(thread))?.shift()?.answers ?? []);
}
