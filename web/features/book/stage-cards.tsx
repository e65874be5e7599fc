import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import { bookWords } from '../../../schema/book-words/words';
import { answersStillNeeded, type StageProgress } from '../../../schema/progress';
import { stageName } from '../../../schema/stage-names';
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
        <div className="flex-1 basis-[9.5rem]">
          <h3 className="text-lead leading-tight">{stageName(stage.id)}</h3>
          <p className="text-small text-faded">{bookWords(getLocale()).ages(stage.startAge, stage.endAge)}</p>
        </div>
        <Badge tone={share >= HIGHLIGHT_PERCENT ? 'accent' : 'plain'}>{share}%</Badge>
      </div>
      <ProgressBar label={stageName(stage.id)} value={answered} max={stage.totalQuestions} done={needed === 0} />
      <div className="flex flex-wrap items-center justify-between gap-x-3 text-small">
        <p className="text-faded">{m.stage_cards_of_answered({ answered, totalQuestions: stage.totalQuestions })}</p>
        {needed === 0 ? (
          <Badge tone="success">
            <Check size={18} /> {m.stage_cards_complete()}
          </Badge>
        ) : (
          !stage.disabled && <p className="font-semibold">{m.stage_cards_need_more({ needed })}</p>
        )}
      </div>
      {answered > 0 && <AnswersDownload stage={stage} />}
    </li>
  );
}

export function StageCards({ stages }: { stages: StageProgress[] }): ReactNode {
  return (
    <section className="space-y-4">
      <h2 className="text-heading">{m.stage_cards_chapter_by_chapter()}</h2>
      <ul className="grid gap-4 md:grid-cols-2">
        {stages.map((stage) => (
          <StageCard key={stage.id} stage={stage} />
        ))}
      </ul>
    </section>
  );
}
