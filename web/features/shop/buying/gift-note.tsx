import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { siteQuery } from '../../../lib/site';
import { Ornament } from '../../../ui/ornament';

const EXAMPLE =
  'Mom, you always say there is nothing to tell. Start with the bakery, and how you met Dad. I want all of it.';

/** The operator's testimonial. None is invented: until there is one, a gift note that says it is an example. */
export function GiftNote(): ReactNode {
  const testimonial = useQuery(siteQuery).data?.testimonial;
  return (
    <figure className="rounded-md bg-page p-3 text-ink shadow-page">
      <div className="border-4 border-double border-gilt p-4 sm:p-8">
        <Ornament />
        <blockquote className="mt-5 text-center font-serif text-lead leading-normal">
          “{testimonial?.quote ?? EXAMPLE}”
        </blockquote>
      </div>
      <figcaption className="pt-3 text-center text-fine text-faded">
        {testimonial?.name ?? 'An example of a gift note'}
      </figcaption>
    </figure>
  );
}
