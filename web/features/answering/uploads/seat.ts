import { createContext, use } from 'react';
import type { Helped } from '../../../../schema/family';
import { type api, client } from '../../../lib/api';
import { inStory } from '../../../lib/for-story';
import { AuthorContext, isSignedIn } from '../../../lib/session';

/** Whose story is being told, and with which helper if the device is not hers. */
export type Teller = Pick<Helped, 'id' | 'language' | 'subscriptionTier' | 'isPremium'> & { helperId?: string };

export const HelpedContext = createContext<Teller | null>(null);

export function useTeller(): Teller {
  const teller = use(HelpedContext) ?? use(AuthorContext);
  if (!teller) throw new Error('useTeller was called outside the signed-in routes.');
  return teller;
}

/**
 * What is unsent is kept and sent under a seat: her id, or a helper's and then hers. So it reaches the story that it was
 * told for, whatever page is open by then.
 */
export function seatOf({ id, helperId }: Pick<Teller, 'id' | 'helperId'>): string {
  return helperId ? `${helperId}:${id}` : id;
}

export const isSeated = (seat: string): boolean => isSignedIn(seat.split(':')[0] ?? '');

export const apiAt = (seat: string): typeof api => client((url) => inStory(url, seat.split(':')[1]));
