import type { ReactNode } from 'react';
import { m } from '#messages';
import type { StageProgress } from '../../../../schema/progress';
import { percent } from '../../../lib/figures';

export function Stats({ stages }: { stages: StageProgress[] }): ReactNode {
  const active = stages.filter((stage) => !stage.disabled);
  const answered = stages.reduce((sum, stage) => sum + stage.progress.completedQuestions, 0);
  const total = active.reduce((sum, stage) => sum + stage.totalQuestions, 0);
  const stats = {
    [m.journey_questions_answered()]: answered,
    [m.journey_active_stages()]: active.length,
    [m.journey_overall_progress()]: `${percent(answered, total)}%`,
  };
  return (
    <dl className="flex flex-wrap gap-2 sm:gap-4">
      {Object.entries(stats).map(([label, figure]) => (
        <div
          key={label}
          className="flex flex-1 basis-[5.5rem] flex-col-reverse items-center justify-end gap-x-3 rounded-xl bg-linen px-1 py-3 text-center lg:flex-row-reverse lg:items-baseline lg:justify-center"
        >
          <dt className="text-fine leading-tight hyphens-auto text-faded sm:text-small">{label}</dt>
          <dd className="font-serif text-heading font-medium text-oxblood">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
