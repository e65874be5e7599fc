import { createContext, use, useSyncExternalStore } from 'react';
import type { Author, BookOwner, Person, SignedIn } from '../../schema/accounts';
import { clearDevice } from './device';
import { queryClient } from './query-client';

export const AUTHOR_KEY = ['author'] as const;

export const AuthorContext = createContext<Author | null>(null);

export const PersonContext = createContext<SignedIn | null>(null);

/** For screens that anyone signed in can open, author or relative. */
export function usePerson(): SignedIn {
  const person = use(PersonContext);
  if (!person) throw new Error('usePerson was called outside the signed-in routes.');
  return person;
}

export function isAuthor<Someone extends Person>(person: Someone): person is Someone & Author {
  return 'subscriptionTier' in person;
}

/** For screens in an author's route set. */
export function useAuthor(): Author {
  const author = use(AuthorContext);
  if (!author) throw new Error('useAuthor was called outside the signed-in routes.');
  return author;
}

export const StewardedContext = createContext<BookOwner | null>(null);

/** For the book's screens, which her steward uses too. */
export function useBookOwner(): BookOwner {
  const [stewarded, herself] = [use(StewardedContext), use(AuthorContext)];
  const owner = stewarded ?? herself;
  if (!owner) throw new Error('useBookOwner was called outside the signed-in routes.');
  return owner;
}

/** Null for a visitor, and undefined until the server has said. */
function currentAccount(): SignedIn | null | undefined {
  return queryClient.getQueryData(AUTHOR_KEY);
}

const watchCache = (listener: () => void): (() => void) => queryClient.getQueryCache().subscribe(listener);

/** `useQuery` hears of a change a moment late, in which the old route set would act on a new address. */
export function useAccount(): SignedIn | null | undefined {
  return useSyncExternalStore(watchCache, currentAccount);
}

/** For screens that everyone can open. Null for a visitor, and for a relative with no story of her own. */
export function useSession(): Author | null {
  const account = useAccount();
  return account && isAuthor(account) ? account : null;
}

export function signedInId(): string | undefined {
  return currentAccount()?.id;
}

export function isSignedIn(authorId: string): boolean {
  return signedInId() === authorId;
}

/** After a change of settings. A reply that comes once she has signed out is dropped. */
export function updateAuthor(author: Person): void {
  if (isSignedIn(author.id)) queryClient.setQueryData(AUTHOR_KEY, { ...currentAccount(), ...author });
}

export function noteNewPassword(): void {
  const account = currentAccount();
  if (account) changeAuthor({ ...account, hasPassword: true });
}

function adopt(author: SignedIn | null): void {
  if (!author || !isSignedIn(author.id)) {
    queryClient.removeQueries({ predicate: (query) => query.queryKey[0] !== AUTHOR_KEY[0] });
  }
  queryClient.setQueryData(AUTHOR_KEY, author);
}

// Tabs share one cookie. A tab left open must not send its words to whoever logs in next.
const otherTabs = new BroadcastChannel('reminis-session');
otherTabs.onmessage = (event: MessageEvent<SignedIn | null>) => adopt(event.data);

/** Switches the route set in every tab, and forgets all that was read for the person before. */
export function changeAuthor(author: SignedIn | null): void {
  adopt(author);
  otherTabs.postMessage(author);
}

const erasures = new BroadcastChannel('reminis-erasure');
erasures.onmessage = (event: MessageEvent<string>) => clearDevice(event.data);

/** Once her account is deleted, no tab keeps her words or her session. */
export function forgetAuthor(authorId: string): void {
  clearDevice(authorId);
  erasures.postMessage(authorId);
  changeAuthor(null);
}
