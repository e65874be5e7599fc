import type { ReactNode } from 'react';
import { Ornament } from '../../../ui/ornament';

/** A picture of a typeset page, scaled as a whole. How It Works gives its opening as text. */
export function SamplePage({ className }: { className: string }): ReactNode {
  return (
    <div aria-hidden="true" className={`@container ${className}`}>
      <div className="flex aspect-[2/2.85] flex-col overflow-hidden rounded-sm border border-rule bg-page px-[10cqw] pt-[13cqw] pb-[6cqw] font-serif text-[4.5cqw] leading-[1.6] shadow-lifted">
        <span className="text-center text-[3.4cqw] tracking-[0.2em] text-oxblood uppercase">Chapter Two</span>
        <span className="text-center text-[9cqw] leading-tight">Childhood</span>
        <Ornament className="mx-auto mt-[3cqw] mb-[6cqw] w-[30cqw]" />
        <p className="drop-cap">
          We lived over the bakery, so our kitchen was always warm. My mother sang while she ironed, and she never knew
          the words.
        </p>
        <p className="indent-[1.4em]">
          You would have seen flour on everything, even the cat. And me under the table with a heel of bread, hoping
          nobody would remember it was my bedtime.
        </p>
        <span className="mt-auto text-center text-[3.4cqw] text-faded">17</span>
      </div>
    </div>
  );
}
