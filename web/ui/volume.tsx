import type { ReactNode } from 'react';

/** Seven book cloths, one for each stage of a life. */
const CLOTHS = [
  'bg-[#772026]',
  'bg-[#6f3915]',
  'bg-[#55470f]',
  'bg-[#2f4d33]',
  'bg-[#1f4a50]',
  'bg-[#2c3c63]',
  'bg-[#532f52]',
];

/** A stage's number, on a small bound volume. */
export function Volume({ number }: { number: number }): ReactNode {
  return (
    <span
      className={`grid h-14 w-10 flex-none place-items-center self-start rounded-l-xs rounded-r-md border-l-4 border-ink/45 font-serif text-[22px] font-medium text-page shadow-[2px_2px_0_var(--color-rule)] ${CLOTHS[(number - 1) % CLOTHS.length]}`}
    >
      <span className="border-y border-foil/60 px-1 leading-snug">{number}</span>{' '}
    </span>
  );
}
