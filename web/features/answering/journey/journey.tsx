import type { ReactNode } from 'react';
import type { StageProgress } from '../../../../schema/progress';
import type { StageId } from '../../../../schema/stages';
import { counted } from '../../../lib/figures';
import { singlePress } from '../../../ui/double-tap';
import { Tip } from '../../../ui/tip';
import { StageSummary } from './stage-summary';
import { Stats } from './stats';

const TIPS = {
  'Share details': 'The small things bring a memory to life.',
  'Use specific dates': 'A year or a season is enough.',
  'Ramble freely': 'One memory leads to another.',
  'Include emotions': 'Say how it felt.',
  'Mention people': 'Give their names, and who they were to you.',
  'Set the scene': 'What could you see, hear and smell?',
  'Tell stories': 'What happened, and what happened next?',
};

interface JourneyProps {
  stages: StageProgress[];
  openId: StageId | undefined;
  onOpen: (id: StageId) => void;
}

export default function Journey({ stages, openId, onOpen }: JourneyProps): ReactNode {
  const active = stages.filter((stage) => !stage.disabled);
  const hidden = stages.length - active.length;
  return (
    <>
      <Stats stages={stages} />
      <section className="overflow-hidden rounded-2xl border border-rule bg-page shadow-page">
        <div className="flex flex-wrap items-center justify-between gap-x-6 px-4 pt-5 pb-3 sm:px-9 sm:py-6">
          <h2 className="text-heading">Life Story Journey</h2>
          <Tip label="Storytelling Tips">
            <ul className="grid gap-x-8 gap-y-3 sm:grid-cols-2">
              {Object.entries(TIPS).map(([tip, detail]) => (
                <li key={tip}>
                  <strong className="block">{tip}</strong> {detail}
                </li>
              ))}
            </ul>
          </Tip>
        </div>
        {active.map((stage) => (
          <button
            key={stage.id}
            type="button"
            aria-current={stage.id === openId ? 'step' : undefined}
            className="flex w-full items-center gap-3 border-t border-rule px-4 py-4 text-left -outline-offset-4 hover:bg-paper aria-[current]:bg-oxblood-wash sm:gap-5 sm:px-9 sm:py-5"
            {...singlePress(() => onOpen(stage.id))}
          >
            <StageSummary stage={stage} />
          </button>
        ))}
        {hidden > 0 && (
          <p className="border-t border-rule px-4 py-5 text-small text-faded sm:px-9">
            {counted(hidden, 'life stage is', 'life stages are')} hidden, being still ahead of you.
          </p>
        )}
      </section>
    </>
  );
}
