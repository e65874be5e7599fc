import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { StageProgress } from '../../../../schema/progress';
import type { StageId } from '../../../../schema/stages';
import { usePerson } from '../../../lib/session';
import { Actions, ButtonLink } from '../../../ui/button';
import { singlePress } from '../../../ui/double-tap';
import { Tip } from '../../../ui/tip';
import { HeldNotice, PhoneLink } from '../../phone/ways-in';
import { StageSummary } from './stage-summary';
import { Stats } from './stats';

const TIPS = {
  [m.journey_share_details()]: m.journey_small_things_bring(),
  [m.journey_use_dates()]: m.journey_year_or_season(),
  [m.journey_ramble_freely()]: m.journey_one_memory_leads(),
  [m.journey_include_emotions()]: m.journey_say_how_it(),
  [m.journey_mention_people()]: m.journey_give_their_names(),
  [m.journey_set_the_scene()]: m.journey_what_could_you(),
  [m.journey_tell_stories()]: m.journey_what_happened_and(),
};

interface JourneyProps {
  stages: StageProgress[];
  openId: StageId | undefined;
  onOpen: (id: StageId) => void;
}

export default function Journey({ stages, openId, onOpen }: JourneyProps): ReactNode {
  const { scope } = usePerson();
  const active = stages.filter((stage) => !stage.disabled);
  const hidden = stages.length - active.length;
  return (
    <>
      {scope === 'full' && <HeldNotice />}
      <Actions>
        <ButtonLink href="/bring" icon={FolderOpen}>
          {m.journey_bring_writing_tapes()}
        </ButtonLink>
        <PhoneLink />
      </Actions>
      <Stats stages={stages} />
      <section className="overflow-hidden rounded-2xl border border-rule bg-page shadow-page">
        <div className="flex flex-wrap items-center justify-between gap-x-6 px-4 pt-5 pb-3 sm:px-9 sm:py-6">
          <h2 className="text-heading">{m.journey_life_story_journey()}</h2>
          <Tip label={m.journey_storytelling_tips()}>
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
            {m.journey_hidden_stages({ count: hidden })}
          </p>
        )}
      </section>
    </>
  );
}
