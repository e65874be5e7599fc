import type { AskedQuestion } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import type { Hearing, InterviewRules } from '../language/hearing';
import { findBankQuestion } from '../questions/bank/bank';
import { type QuestionRow, toQuestion } from '../questions/questions';
import { touchesAvoided } from './avoided/rules';
import { ANSWERS_HEARD_AT_ONCE, type HeardAnswer } from './memory';
import type { Notes } from './notes';
import type { RecentAnswer, Situation } from './situation';

interface Moment {
  stageId: StageId;
  rules: InterviewRules | undefined;
  /** The answers that have just been read for the first time. */
  heard: (HeardAnswer & Hearing)[];
  skipped: QuestionRow[];
  skipping: boolean;
}

export function toAsked(row: QuestionRow): AskedQuestion {
  return { ...toQuestion(row), subject: row.subject ?? undefined };
}

/** A story that touches what she has ruled out is not read back to her, since any "he" in it may be him. */
function hearLately(
  { id, questionText, text }: Notes['latest'][number],
  notes: Notes,
  { heard }: Moment,
  { hear }: InterviewRules,
): RecentAnswer {
  const hearing = { ...(heard.find((one) => one.id === id) ?? hear(text)), answerId: id, questionText };
  return touchesAvoided(text, notes.avoided) ? { ...hearing, remarks: [], story: false } : hearing;
}

export function situationOf(notes: Notes, moment: Moment): Situation {
  const { stageId, rules, heard, skipped } = moment;
  // Until the backlog is read, we do not know whom she has lost.
  const caughtUp = rules && heard.length < ANSWERS_HEARD_AT_ONCE;
  const [latest, earlier] = notes.latest.map((one) => (one.visibility !== 'private' ? one : undefined));
  const last = rules && latest && hearLately(latest, notes, moment, rules);
  const before =
    rules &&
    earlier &&
    (caughtUp ? { somber: rules.soundsSomber(earlier.text), mentions: [] } : rules.hear(earlier.text));
  const fresh = heard.flatMap(({ id, stageId, mentions }) =>
    mentions.map((one) => ({ ...one, answerId: id, stageId })),
  );
  const justSaid = [last, before].flatMap((answer) => answer?.mentions ?? []);
  const themes = new Map(notes.asked.map(({ id, theme }) => [id, theme]));
  return {
    stageId,
    rules,
    answered: notes.told
      .filter(({ origin }) => origin !== 'family')
      .map(({ questionId: id, origin }) => ({
        id,
        origin,
        theme: themes.get(id) ?? findBankQuestion(id)?.theme ?? null,
      })),
    skipped: skipped.map(toAsked),
    justSkipped: moment.skipping || Number(skipped.at(-1)?.skippedAt) > Number(notes.told.at(-1)?.completedAt ?? 0),
    recent: [last, before],
    looseEnds: caughtUp ? [...notes.looseEnds, ...fresh] : [],
    needingCare: [...notes.needingCare, ...fresh, ...justSaid].filter(({ tone }) => tone !== 'plain'),
    used: notes.interview?.used.split(' ') ?? [],
    avoided: notes.avoided,
  };
}
