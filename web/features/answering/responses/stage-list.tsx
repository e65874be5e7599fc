import type { ReactNode } from 'react';
import { m } from '#messages';
import { stageName } from '../../../../schema/stage-names';
import type { Stage, StageId } from '../../../../schema/stages';
import { singlePress } from '../../../ui/double-tap';
import { Volume } from '../../../ui/volume';

interface StageListProps {
  stages: Stage[];
  chosen: StageId;
  tally: (stage: Stage) => string;
  onChoose: (id: StageId) => void;
}

export function StageList({ stages, chosen, tally, onChoose }: StageListProps): ReactNode {
  return (
    <nav aria-label={m.stage_list_life_stages()}>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,10rem),1fr))] gap-1.5 sm:grid-cols-[repeat(auto-fill,minmax(min(100%,14rem),1fr))]">
        {stages.map((stage) => (
          <li key={stage.id}>
            <button
              type="button"
              aria-current={stage.id === chosen}
              className="flex size-full items-center gap-4 rounded-xl border-2 border-rule px-3 py-2 text-left hover:bg-linen aria-[current=true]:border-oxblood aria-[current=true]:bg-page md:border-transparent"
              {...singlePress(() => onChoose(stage.id))}
            >
              <span aria-hidden="true" className="max-sm:hidden">
                <Volume number={stage.order} />
              </span>
              <span>
                <span className="block text-small leading-tight font-semibold">{stageName(stage.id)}</span>{' '}
                <span className="block text-fine text-faded">{tally(stage)}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
