import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { answersStillNeeded, type StageProgress } from '../../../schema/progress';
import { percent } from '../../lib/figures';
import { Badge } from '../../ui/badge';
import { ProgressBar } from '../../ui/progress-bar';
import { Volume } from '../../ui/volume';
import { AnswersDownload } from './answers-download';

const HIGHLIGHT_PERCENT = 25;

function StageCard({ stage }: { stage: StageProgress }): ReactNode {
  const answered = stage.progress.completedQuestions;
  const share = percent(answered, stage.totalQuestions);
  const needed = answersStillNeeded(stage);
  return (
    <li className="flex flex-col gap-3 rounded-2xl border border-rule bg-page p-5">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Volume number={stage.order} />
        <div className="flex-1 basis-[7rem]">
          <h3 className="text-lead leading-tight">{stage.name}</h3>
          <p className="text-small text-faded">Ages {stage.ageRange}</p>
        </div>
        <Badge tone={share >= HIGHLIGHT_PERCENT ? 'accent' : 'plain'}>{share}%</Badge>
      </div>
      <ProgressBar label={stage.name} value={answered} max={stage.totalQuestions} done={needed === 0} />
      <div className="flex flex-wrap items-center justify-between gap-x-3 text-small">
        <p className="text-faded">
          {answered} of {stage.totalQuestions} answered
        </p>
        {needed === 0 ? (
          <Badge tone="success">
            <Check size={18} /> Complete!
          </Badge>
        ) : (
          !stage.disabled && <p className="font-semibold">Need {needed} more</p>
        )}
      </div>
      {answered > 0 && <AnswersDownload stage={stage} />}
    </li>
  );
}

export function StageCards({ stages }: { stages: StageProgress[] }): ReactNode {
  return (
    <section className="space-y-4">
      <h2 className="text-heading">Chapter by Chapter</h2>
      <ul className="grid gap-4 md:grid-cols-2">
        {stages.map((stage) => (
          <StageCard key={stage.id} stage={stage} />
        ))}
      </ul>
    </section>
  );
}
