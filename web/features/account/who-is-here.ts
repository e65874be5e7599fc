// Apart from the rest of the account's calls, which Home does not need.
import { queryOptions } from '@tanstack/react-query';
import { navigate } from 'wouter/use-browser-location';
import type { SignedIn } from '../../../schema/accounts';
import { api, json } from '../../lib/api';
import { failedWith } from '../../lib/api-error';
import { AUTHOR_KEY, changeAuthor } from '../../lib/session';

/** Null for a visitor. */
export const authorQuery = queryOptions({
  queryKey: AUTHOR_KEY,
  queryFn: async (): Promise<SignedIn | null> => {
    try {
      return await json(api.auth.user.$get());
    } catch (error) {
      if (failedWith(error, 'signed_out')) return null;
      throw error;
    }
  },
});

export async function logOut(): Promise<void> {
  await json(api.logout.$post());
  changeAuthor(null);
  navigate('/');
}
