import type { Question } from '../../../schema/answers';
import { STAGE_IDS, type StageId } from '../../../schema/stages';
import { buildingALife } from './english/building-a-life';
import { childhood } from './english/childhood';
import { earlyChildhood } from './english/early-childhood';
import { laterYears } from './english/later-years';
import { middleYears } from './english/middle-years';
import { teenageYears } from './english/teenage-years';
import { youngAdulthood } from './english/young-adulthood';
import type { BankEntry } from './entry';

const ENTRIES: Record<StageId, BankEntry[]> = {
  'early-childhood': earlyChildhood,
  childhood,
  'teenage-years': teenageYears,
  'young-adulthood': youngAdulthood,
  'building-a-life': buildingALife,
  'middle-years': middleYears,
  'later-years': laterYears,
};

const QUESTIONS: Question[] = STAGE_IDS.flatMap((stageId) =>
  ENTRIES[stageId].map(({ slug, ...entry }, index) => ({
    id: `${stageId}.${slug}`,
    ...entry,
    order: index + 1,
    questionStageId: stageId,
    origin: 'bank',
  })),
);

const BY_ID = new Map(QUESTIONS.map((question) => [question.id, question]));
const BY_STAGE = Map.groupBy(QUESTIONS, (question) => question.questionStageId);

/** Best first. */
export function bankQuestions(stageId: StageId): Question[] {
  return BY_STAGE.get(stageId) ?? [];
}

export function findBankQuestion(id: string): Question | undefined {
  return BY_ID.get(id);
}
