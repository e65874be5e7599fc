import type { ReactNode } from 'react';
import { m } from '#messages';
import { answersStillNeeded, type StageProgress } from '../../../../schema/progress';
import { stageName } from '../../../../schema/stage-names';
import { percent } from '../../../lib/figures';
import { ProgressBar } from '../../../ui/progress-bar';
import { Volume } from '../../../ui/volume';

export function StageSummary({ stage }: { stage: StageProgress }): ReactNode {
  const answered = stage.progress.completedQuestions;
  return (
    <>
      <Volume number={stage.order} />
      <span className="flex min-w-0 flex-1 flex-col gap-x-8 gap-y-1 md:flex-row md:items-center">
        <span className="flex-1">
          <span className="block font-serif text-lead leading-tight font-medium">{stageName(stage.id)}</span>{' '}
          <span className="block text-small text-faded">{m.stage_summary_ages({ ageRange: stage.ageRange })}</span>
        </span>{' '}
        <span className="text-fine text-faded md:w-[17rem]">
          <span className="flex justify-between gap-x-2">
            <span>{m.stage_summary_of_questions_answered({ answered, totalQuestions: stage.totalQuestions })}</span>{' '}
            <span className="flex-none font-bold">{percent(answered, stage.totalQuestions)}%</span>
          </span>
          <span aria-hidden="true" className="mt-1.5 block">
            <ProgressBar
              label={stageName(stage.id)}
              value={answered}
              max={stage.totalQuestions}
              done={answersStillNeeded(stage) === 0}
            />
          </span>
        </span>
      </span>
    </>
  );
}
