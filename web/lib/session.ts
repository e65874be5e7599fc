import { createContext, use } from 'react';
import type { Author } from '../../schema/accounts';
import { queryClient } from './query-client';

export const AUTHOR_KEY = ['author'] as const;

export const AuthorContext = createContext<Author | null>(null);

/** For screens in the signed-in route set. */
export function useAuthor(): Author {
  const author = use(AuthorContext);
  if (!author) throw new Error('useAuthor was called outside the signed-in routes.');
  return author;
}

export function isSignedIn(authorId: string): boolean {
  return queryClient.getQueryData<Author | null>(AUTHOR_KEY)?.id === authorId;
}

/** After a change of settings. A reply that comes once she has signed out is dropped. */
export function updateAuthor(author: Author): void {
  if (isSignedIn(author.id)) queryClient.setQueryData(AUTHOR_KEY, author);
}

function adopt(author: Author | null): void {
  if (!author || !isSignedIn(author.id)) {
    queryClient.removeQueries({ predicate: (query) => query.queryKey[0] !== AUTHOR_KEY[0] });
  }
  queryClient.setQueryData(AUTHOR_KEY, author);
}

// Tabs share one cookie. A tab left open must not send its words to whoever logs in next.
const otherTabs = new BroadcastChannel('reminis-session');
otherTabs.onmessage = (event: MessageEvent<Author | null>) => adopt(event.data);

/** Switches the route set in every tab, and forgets all that was read for the person before. */
export function changeAuthor(author: Author | null): void {
  adopt(author);
  otherTabs.postMessage(author);
}
