export const STAGE_IDS = [
  'early-childhood',
  'childhood',
  'teenage-years',
  'young-adulthood',
  'building-a-life',
  'middle-years',
  'later-years',
] as const;

export type StageId = (typeof STAGE_IDS)[number];

/** A stage takes no more answers than this. Questions from family are extra. */
export const ANSWERS_PER_STAGE = 50;
/** The complete autobiography needs this many answers in every open stage. */
export const ANSWERS_FOR_BOOK = 25;

export interface Stage {
  id: StageId;
  name: string;
  title: string;
  order: number;
  ageRange: string;
  startAge: number;
  endAge: number | null;
  totalQuestions: number;
}

const OUTLINES: Record<StageId, Pick<Stage, 'name' | 'startAge' | 'endAge'>> = {
  'early-childhood': { name: 'Early Childhood', startAge: 0, endAge: 5 },
  childhood: { name: 'Childhood', startAge: 6, endAge: 12 },
  'teenage-years': { name: 'Teenage Years', startAge: 13, endAge: 17 },
  'young-adulthood': { name: 'Young Adulthood', startAge: 18, endAge: 25 },
  'building-a-life': { name: 'Building a Life', startAge: 26, endAge: 40 },
  'middle-years': { name: 'Middle Years', startAge: 41, endAge: 60 },
  'later-years': { name: 'Later Years', startAge: 61, endAge: null },
};

export function stageOf(id: StageId): Stage {
  const outline = OUTLINES[id];
  return {
    id,
    ...outline,
    title: outline.name,
    order: STAGE_IDS.indexOf(id) + 1,
    ageRange: outline.endAge === null ? `${outline.startAge}+` : `${outline.startAge}-${outline.endAge}`,
    totalQuestions: ANSWERS_PER_STAGE,
  };
}

export const STAGES: Stage[] = STAGE_IDS.map(stageOf);

export function isStageId(id: string): id is StageId {
  return Object.hasOwn(OUTLINES, id);
}

/** Both dates are YYYY-MM-DD. */
export function ageOn(today: string, dateOfBirth: string): number {
  const years = Number(today.slice(0, 4)) - Number(dateOfBirth.slice(0, 4));
  return today.slice(5) < dateOfBirth.slice(5) ? years - 1 : years;
}

/** The stages she has not reached. Worked out at each read, so that a birthday opens one. */
export function stagesAhead(today: string, dateOfBirth: string | null): StageId[] {
  if (!dateOfBirth) return [];
  const age = Math.max(0, ageOn(today, dateOfBirth));
  return STAGES.filter((stage) => stage.startAge > age).map((stage) => stage.id);
}

export function stageAtAge(age: number): StageId | undefined {
  return STAGES.findLast(({ startAge }) => startAge <= age)?.id;
}
