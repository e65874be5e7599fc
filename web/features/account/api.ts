import { queryOptions } from '@tanstack/react-query';
import { navigate } from 'wouter/use-browser-location';
import type { Author } from '../../../schema/accounts';
import type { Tier } from '../../../schema/plans';
import { api, HIDDEN, hidden, json } from '../../lib/api';
import { onwardPath } from '../../lib/login-path';
import { queryClient } from '../../lib/query-client';
import { changeAuthor } from '../../lib/session';
import { authorQuery } from './who-is-here';

export async function verifyCode(code: string): Promise<Tier> {
  return (await json(api['access-code'].verify.$post({ json: { code } }))).plan;
}

type Details = Record<'firstName' | 'lastName' | 'email' | 'accessCode', string> & { password?: string };

export async function register(details: Details): Promise<Author> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const author = await json(api.register.$post({ json: { ...details, timeZone } }));
  // With the code left in the address, an author would be taken to redeem it.
  const onward = onwardPath(location.search, location.origin);
  history.replaceState(null, '', onward === '/' ? '/register' : `/register?${new URLSearchParams({ next: onward })}`);
  changeAuthor(author);
  return author;
}

export async function logIn(credentials: { email: string; password: string }): Promise<void> {
  await json(api.login.$post({ json: credentials }));
  // Also shows that the browser kept the cookie.
  changeAuthor(await json(api.auth.user.$get()));
}

export async function askForLink(email: string, next: string): Promise<void> {
  await json(api['sign-in'].request.$post({ json: { email, next } }));
}

/** Asking does not spend the link. */
export function linkQuery(token: string) {
  return queryOptions({
    queryKey: ['sign-in', token],
    queryFn: () => json(api['sign-in'][':token'].$get(HIDDEN, hidden(token))),
    gcTime: 0,
  });
}

export async function followLink(token: string, mine: boolean): Promise<void> {
  const { account, next } = await json(api['sign-in'].$post({ json: { token, mine } }));
  changeAuthor(account);
  navigate(onwardPath(String(new URLSearchParams({ next })), location.origin), { replace: true });
}

export async function renewLink(token: string): Promise<void> {
  await json(api['sign-in'].renew.$post({ json: { token } }));
}

/** A link from her mail may have changed the account that is open here, or ended its session. */
async function refreshAuthor(): Promise<void> {
  await queryClient.refetchQueries(authorQuery);
  changeAuthor(queryClient.getQueryData(authorQuery.queryKey) ?? null);
}

export async function askForReset(email: string): Promise<string> {
  return (await json(api.password.forgot.$post({ json: { email } }))).message;
}

export function resetLinkQuery(token: string) {
  return queryOptions({
    queryKey: ['reset-link', token],
    queryFn: () => json(api.password['check-link'].$post({ json: { token } })),
    gcTime: 0,
  });
}

export async function resetPassword(token: string, newPassword: string): Promise<void> {
  await json(api.password.reset.$post({ json: { token, newPassword } }));
  await refreshAuthor();
}

export async function confirmEmail(token: string): Promise<string> {
  const { message } = await json(api.email.confirm.$post({ json: { token } }));
  await refreshAuthor();
  return message;
}

export async function unsubscribe(token: string): Promise<string> {
  const { message } = await json(api.unsubscribe[':token'].$post(HIDDEN, hidden(token)));
  await refreshAuthor();
  return message;
}
