import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import type { StageProgress } from '../../../../schema/progress';
import type { StageId } from '../../../../schema/stages';
import { DeviceStore } from '../../../lib/device';
import { counted } from '../../../lib/figures';
import { useAuthor } from '../../../lib/session';
import { Disclosure } from '../../../ui/disclosure';
import { Tip } from '../../../ui/tip';
import { showQuestion } from './show-question';
import { StageSummary } from './stage-summary';

const TIPS = {
  'Share details': 'The small things bring a memory to life.',
  'Use specific dates': 'A year or a season is enough.',
  'Ramble freely': 'One memory leads to another.',
  'Include emotions': 'Say how it felt.',
  'Mention people': 'Give their names, and who they were to you.',
  'Set the scene': 'What could you see, hear and smell?',
  'Tell stories': 'What happened, and what happened next?',
};

/** A request to be taken to the next question. Each new object is acted on once. */
export interface Summons {
  stageId?: string;
}

interface JourneyProps {
  stages: StageProgress[];
  /** The stage to open, if she left something unfinished in one. */
  first?: StageId | null;
  summons?: Summons;
  /** What stands inside the open stage. */
  children: (stage: StageProgress) => ReactNode;
}

export function Journey({ stages, first, summons, children }: JourneyProps): ReactNode {
  const places = new DeviceStore<StageId>(useAuthor().id, 'place');
  const active = stages.filter((stage) => !stage.disabled);
  const hidden = stages.length - active.length;

  function stageFor(wanted?: string): StageId | undefined {
    const id = first ?? wanted ?? places.get('stage');
    return (active.find((stage) => stage.id === id) ?? active[0])?.id;
  }
  const [openId, setOpenId] = useState(() => stageFor(summons?.stageId));

  const [heeded, setHeeded] = useState(summons);
  if (summons !== heeded) {
    setHeeded(summons);
    setOpenId(stageFor(summons?.stageId));
  }
  const showOpenQuestion = useEffectEvent(() => {
    const stage = openId && document.getElementById(openId);
    if (!stage) return undefined;
    places.set('stage', openId);
    return showQuestion(stage);
  });
  useEffect(() => heeded && showOpenQuestion(), [heeded]);

  function toggle(id: StageId): void {
    flushSync(() => setOpenId(id === openId ? undefined : id));
    if (id === openId) return;
    places.set('stage', id);
    // A stage closing above this one would otherwise carry it off the screen.
    document.getElementById(id)?.scrollIntoView();
  }

  return (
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
        <div key={stage.id} id={stage.id} className="border-t border-rule **:scroll-mt-4">
          <Disclosure
            summary={<StageSummary stage={stage} />}
            open={stage.id === openId}
            onToggle={() => toggle(stage.id)}
          >
            <div className="border-t border-rule bg-linen/60 px-2 py-4 sm:p-9 sm:pt-6">{children(stage)}</div>
          </Disclosure>
        </div>
      ))}
      {!openId && (
        <p className="border-t border-rule px-4 py-6 text-faded sm:px-9">
          <strong className="block font-serif text-lead font-medium text-ink">Ready to Begin</strong>
          Choose any stage of your life above, and a question will be waiting.
        </p>
      )}
      {hidden > 0 && (
        <p className="border-t border-rule px-4 py-5 text-small text-faded sm:px-9">
          {counted(hidden, 'life stage is', 'life stages are')} hidden, being still ahead of you.
        </p>
      )}
    </section>
  );
}
