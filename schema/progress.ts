import { ANSWERS_FOR_BOOK, ANSWERS_PER_STAGE, type Stage } from './stages';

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

/** Where she left off, unless that stage has enough and the book still needs another. None once all are full. */
export function stageToContinue(stages: StageProgress[]): StageProgress | undefined {
  const withRoom = stages.filter((stage) => !stage.disabled && stage.progress.completedQuestions < ANSWERS_PER_STAGE);
  const short = stagesShortOfBook(withRoom);
  const lastTouched = (stage: StageProgress): string => stage.progress.updatedAt ?? '';
  return (short.length > 0 ? short : withRoom).sort((a, b) => lastTouched(b).localeCompare(lastTouched(a)))[0];
}
