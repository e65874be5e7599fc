import type { ReactNode } from 'react';
import { m } from '#messages';
import { Ornament } from '../../../ui/ornament';

/** A picture of a typeset page, scaled as a whole. How It Works gives its opening as text. */
export function SamplePage({ className }: { className: string }): ReactNode {
  return (
    <div aria-hidden="true" className={`@container ${className}`}>
      <div className="flex aspect-[2/2.85] flex-col overflow-hidden rounded-sm border border-rule bg-page px-[10cqw] pt-[13cqw] pb-[6cqw] font-serif text-[4.5cqw] leading-[1.6] shadow-lifted">
        <span className="text-center text-[3.4cqw] tracking-[0.2em] text-oxblood uppercase">
          {m.sample_page_chapter_two()}
        </span>
        <span className="text-center text-[9cqw] leading-tight">{m.stage_childhood()}</span>
        <Ornament className="mx-auto mt-[3cqw] mb-[6cqw] w-[30cqw]" />
        <p className="drop-cap">{m.shop_we_lived_over_bakery_so()}</p>
        <p className="indent-[1.4em]">{m.sample_page_you_would_have()}</p>
        <span className="mt-auto text-center text-[3.4cqw] text-faded">17</span>
      </div>
    </div>
  );
}
