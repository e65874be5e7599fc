import { type AskedQuestion, isStaying } from '../../schema/answers';
import type { Hearing, InterviewRules } from '../language/hearing';
import { factsOf, type Known, peopleAndYears } from '../people/life';
import { findBankQuestion } from '../questions/bank/bank';
import { type QuestionRow, toQuestion } from '../questions/questions';
import { waysToName } from './avoided/people';
import { type Avoided, touchesAvoided } from './avoided/rules';
import { hearAnswer } from './just-told';
import { ANSWERS_HEARD_AT_ONCE, type HeardAnswer } from './memory';
import type { Lately, Notes } from './notes';
import type { Bearings, RecentAnswer, Situation } from './situation';

interface Moment extends Pick<Situation, 'stageId' | 'rules' | 'justTold' | 'steer' | 'year'> {
  dateOfBirth: string | null;
  /** The answers that have just been read for the first time, less any that is private. */
  heard: (HeardAnswer & Hearing)[];
  /** With what those have added. */
  known: Known;
  skipped: QuestionRow[];
  skipping: boolean;
}

export function toAsked(row: QuestionRow): AskedQuestion {
  return { ...toQuestion(row), subject: row.subject ?? undefined };
}

/** A story that touches what she has ruled out is not read back to her, since any "he" in it may be him. */
function hearLately(answer: Lately, avoided: Avoided[], { heard }: Moment, rules: InterviewRules): RecentAnswer {
  const { id, questionText, text } = answer;
  const hearing = { ...(heard.find((one) => one.id === id) ?? hearAnswer(answer, rules)), answerId: id, questionText };
  return touchesAvoided(text, avoided) ? { ...hearing, remarks: [], story: false } : hearing;
}

function bearingsOf({ known, dateOfBirth }: Moment): Bearings {
  const life = peopleAndYears(known, dateOfBirth);
  const whole = { ...known, hidden: new Set<string>() };
  return {
    ...life,
    told: new Set([
      ...factsOf(known, 'told').map(({ subject }) => subject),
      ...(life.born.place ? ['birthplace'] : []),
    ]),
    stories: new Map(factsOf(known, 'story').map(({ source, when }) => [source, when])),
    everyone: known.hidden.size > 0 ? peopleAndYears(whole, dateOfBirth).people : life.people,
  };
}

export function situationOf(notes: Notes, moment: Moment): Situation {
  const { stageId, rules, heard, skipped, justTold, steer, year } = moment;
  const { newest } = notes;
  const bearings = bearingsOf(moment);
  const avoided = [
    ...notes.avoided,
    ...bearings.everyone.filter(({ leaveAlone }) => leaveAlone).flatMap((person) => waysToName(person, rules)),
  ];
  const justSkipped =
    moment.skipping || Number(skipped.at(-1)?.skippedAt) > Number(notes.told.at(-1)?.completedAt ?? 0);
  const lastPut = justSkipped ? skipped.at(-1)?.id : newest?.questionId;
  const isPrivate = newest?.visibility === 'private';
  // Until the backlog is read, we do not know whom she has lost.
  const caughtUp = rules && notes.unheard.length < ANSWERS_HEARD_AT_ONCE;
  const [latest, earlier] = notes.latest.map((one) => (one.visibility !== 'private' ? one : undefined));
  const last = rules && latest && hearLately(latest, avoided, moment, rules);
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
    justSkipped,
    recent: [last, before],
    looseEnds: caughtUp ? [...notes.looseEnds, ...fresh] : [],
    needingCare: [...notes.needingCare, ...fresh, ...justSaid].filter(({ tone }) => tone !== 'plain'),
    used: notes.interview?.used.split(' ') ?? [],
    avoided,
    bearings,
    justTold,
    subdued: isPrivate || isStaying(lastPut ?? '') || justTold?.gravity !== undefined,
    steer,
    year,
    newest: newest && { answerId: newest.id, isPrivate },
  };
}
