import type { Question } from '../../../schema/answers';
import { STAGE_IDS, type StageId } from '../../../schema/stages';
import { findBankQuestion } from '../../questions/bank/bank';

const PATH_LENGTH = 12;

/** Where she came from, whom she loved, what she did and what she leaves. None assumes a marriage or a child. */
const ESSENTIALS = [
  'early-childhood.birthplace',
  'early-childhood.mother',
  'early-childhood.father',
  'childhood.at-ten',
  'teenage-years.believed-in-you',
  'young-adulthood.meeting-someone',
  'building-a-life.daily-work',
  'building-a-life.who-was-home',
  'middle-years.turning-point',
  'later-years.proudest',
  'later-years.owed-thanks',
  'later-years.to-the-reader',
];

/** For a younger author these take the places of the stages that she has not reached. */
const RESERVES = [
  'middle-years.finest-hour',
  'young-adulthood.fork-in-road',
  'building-a-life.tough-year',
  'childhood.best-friend',
  'teenage-years.good-at',
  'early-childhood.earliest-memory',
  'young-adulthood.new-friends',
  'childhood.supper-table',
];

/** In the order of her life. */
export function essentialQuestions(stagesAhead: readonly StageId[]): Question[] {
  return [...ESSENTIALS, ...RESERVES]
    .flatMap((id) => findBankQuestion(id) ?? [])
    .filter(({ questionStageId }) => !stagesAhead.includes(questionStageId))
    .slice(0, PATH_LENGTH)
    .sort((a, b) => STAGE_IDS.indexOf(a.questionStageId) - STAGE_IDS.indexOf(b.questionStageId));
}
