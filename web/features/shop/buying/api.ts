import { queryOptions } from '@tanstack/react-query';
import type { Author, Person } from '../../../../schema/accounts';
import { api, HIDDEN, hidden, json } from '../../../lib/api';
import { ApiError } from '../../../lib/api-error';
import { refreshStory } from '../../../lib/query-client';
import { isAuthor, updateAuthor } from '../../../lib/session';

const PAYMENT_POLL_MS = 5000;

export async function checkGiftCode(typed: string): Promise<void> {
  // Punctuation means nothing in a code, but a slash or two dots would change the address.
  const code = encodeURIComponent(typed.replace(/[^\p{L}\p{N}]+/gu, '-'));
  await json(api.gift[':code'].$get(HIDDEN, hidden(code.normalize('NFKC'))));
}

function adoptPlan(author: Author): Author {
  updateAuthor(author);
  void refreshStory();
  return author;
}

export async function upgradeWithCode(code: string): Promise<Author> {
  return adoptPlan(await json(api.user.upgrade.$post({ json: { tier: 'author', code } })));
}

/** Where she must pay, or null if the plan is hers already. */
export async function startUpgrade(): Promise<string | null> {
  try {
    adoptPlan(await json(api.user.upgrade.$post({ json: { tier: 'author' } })));
    return null;
  } catch (error) {
    const url = error instanceof ApiError && 'checkoutUrl' in error.body && error.body.checkoutUrl;
    if (typeof url === 'string') return url;
    throw error;
  }
}

/** She pays in another tab, and word of it may reach the server after she is back in this one. */
export const paymentQuery = queryOptions({
  queryKey: ['payment'],
  queryFn: async (): Promise<Person> => {
    const account: Person = await json(api.auth.user.$get());
    return isAuthor(account) && account.subscriptionTier !== 'storyteller' ? adoptPlan(account) : account;
  },
  gcTime: 0,
  refetchOnWindowFocus: 'always',
  refetchInterval: PAYMENT_POLL_MS,
});
