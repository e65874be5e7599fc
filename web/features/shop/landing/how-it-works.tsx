import { Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { Ornament } from '../../../ui/ornament';
import { Volume } from '../../../ui/volume';
import { Section } from './section';

const SOUND = Array.from({ length: 28 }, (_, bar) => 3 + 12 * Math.abs(Math.sin(bar * 1.9) * Math.sin(bar * 0.37 + 1)));

function Step(props: { number: number; title: string; text: string; children: ReactNode }): ReactNode {
  return (
    <li className="row-span-2 grid grid-rows-subgrid gap-4">
      <div className="flex gap-4">
        <Volume number={props.number} />
        <div>
          <h3 className="text-lead">{props.title}</h3>
          <p className="text-small text-faded">{props.text}</p>
        </div>
      </div>
      <div className="space-y-3 rounded-2xl border border-rule bg-paper p-5 sm:p-7">{props.children}</div>
    </li>
  );
}

export function HowItWorks(): ReactNode {
  return (
    <Section
      id="how-it-works"
      eyebrow={m.how_it_works_how_it_works()}
      title={m.how_it_works_one_question_over()}
      lead={m.how_it_works_no_blank_page()}
      className="border-y border-rule bg-page"
    >
      <ol className="grid gap-10 md:grid-cols-2">
        <Step number={1} title={m.how_it_works_reminis_asks()} text={m.how_it_works_one_small_thing()}>
          <p className="eyebrow">{m.how_it_works_childhood_ages_6()}</p>
          <p className="font-serif text-heading">{m.how_it_works_what_do_you()}</p>
        </Step>
        <Step number={2} title={m.how_it_works_she_talks()} text={m.how_it_works_one_big_button()}>
          <p className="flex flex-wrap items-center gap-3 font-semibold text-oxblood">
            <Mic /> {m.how_it_works_listening()}
            <svg aria-hidden="true" viewBox="0 0 196 32" className="h-8 w-44 stroke-oxblood">
              <path
                d={SOUND.map((height, bar) => `M${bar * 7 + 3} ${16 - height}v${height * 2}`).join('')}
                strokeWidth={3}
                strokeLinecap="round"
              />
            </svg>
          </p>
          <p className="her-words">{m.how_it_works_um_we_lived()}</p>
        </Step>
        <Step number={3} title={m.how_it_works_it_asks_for()} text={m.how_it_works_about_people_and()}>
          <p className="eyebrow">{m.how_it_works_because_she_mentioned()}</p>
          <p className="font-serif text-heading">{m.how_it_works_if_i_had()}</p>
        </Step>
        <Step number={4} title={m.how_it_works_it_becomes_her()} text={m.how_it_works_ums_are_gone()}>
          <Ornament />
          <p className="drop-cap her-words">{m.shop_we_lived_over_bakery_so()}</p>
        </Step>
      </ol>
    </Section>
  );
}
