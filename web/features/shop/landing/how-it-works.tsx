import { Mic } from 'lucide-react';
import type { ReactNode } from 'react';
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
      eyebrow="How it works"
      title="One question, over a cup of tea"
      lead="No blank page to face. Here is an example, from a made-up storyteller."
      className="border-y border-rule bg-page"
    >
      <ol className="grid gap-10 md:grid-cols-2">
        <Step number={1} title="Reminis asks" text="One small thing that she can picture.">
          <p className="eyebrow">Childhood, ages 6-12</p>
          <p className="font-serif text-heading">What do you remember about the home you grew up in?</p>
        </Step>
        <Step number={2} title="She talks" text="One big button, and no hurry. Or she types.">
          <p className="flex flex-wrap items-center gap-3 font-semibold text-oxblood">
            <Mic /> Listening
            <svg aria-hidden="true" viewBox="0 0 196 32" className="h-8 w-44 stroke-oxblood">
              <path
                d={SOUND.map((height, bar) => `M${bar * 7 + 3} ${16 - height}v${height * 2}`).join('')}
                strokeWidth={3}
                strokeLinecap="round"
              />
            </svg>
          </p>
          <p className="her-words">
            um we lived over the bakery, so our our kitchen was always warm. uh my mother sang while she ironed, and she
            never knew the words
          </p>
        </Step>
        <Step number={3} title="It asks for more" text="About the people and places she names.">
          <p className="eyebrow">Because she mentioned the kitchen</p>
          <p className="font-serif text-heading">
            If I had stood in the doorway of that kitchen, what would I have seen?
          </p>
        </Step>
        <Step number={4} title="It becomes her book" text="The ums are gone. The words are still her own.">
          <Ornament />
          <p className="drop-cap her-words">
            We lived over the bakery, so our kitchen was always warm. My mother sang while she ironed, and she never
            knew the words.
          </p>
        </Step>
      </ol>
    </Section>
  );
}
