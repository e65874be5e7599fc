import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { siteQuery } from '../../../lib/site';
import { Ornament } from '../../../ui/ornament';

const EXAMPLE = m.gift_note_mom_you_always();

/** The operator's testimonial. None is invented: until there is one, a gift note that says it is an example. */
export function GiftNote(): ReactNode {
  const testimonial = useQuery(siteQuery).data?.testimonial;
  return (
    <figure className="rounded-md bg-page p-3 text-ink shadow-page">
      <div className="border-4 border-double border-gilt p-4 sm:p-8">
        <Ornament />
        <blockquote className="mt-5 text-center font-serif text-lead leading-normal">
          {m.gift_note_quoted({ words: testimonial?.quote ?? EXAMPLE })}
        </blockquote>
      </div>
      <figcaption className="pt-3 text-center text-fine text-faded">
        {testimonial?.name ?? m.gift_note_example_of_gift()}
      </figcaption>
    </figure>
  );
}
