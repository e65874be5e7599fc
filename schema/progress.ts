import { ANSWERS_FOR_BOOK, type Stage } from './stages';

export interface StageProgress extends Stage {
  /** True for a stage she is too young to have lived. */
  disabled: boolean;
  progress: { completedQuestions: number; updatedAt: string | null };
}

export function answersStillNeeded(stage: StageProgress): number {
  return Math.max(0, ANSWERS_FOR_BOOK - stage.progress.completedQuestions);
}

/** The open stages that keep her from the complete autobiography. */
export function stagesShortOfBook(stages: StageProgress[]): StageProgress[] {
  return stages.filter((stage) => !stage.disabled && answersStillNeeded(stage) > 0);
}
