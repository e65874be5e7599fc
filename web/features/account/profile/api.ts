import { queryOptions } from '@tanstack/react-query';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import type { Standing } from '../../../../schema/accounts';
import type { Settings } from '../../../../schema/requests/accounts';
import { api, json } from '../../../lib/api';
import { download } from '../../../lib/download';
import { openIn } from '../../../lib/page-locale';
import { refresh, refreshStory } from '../../../lib/query-client';
import { changeAuthor, forgetAuthor, noteNewPassword, updateAuthor } from '../../../lib/session';

export async function saveSettings(settings: Settings): Promise<void> {
  const account = await json(api.user.settings.$patch({ json: settings }));
  updateAuthor(account);
  // Also after a change of the language that she speaks, which her screens follow.
  if (account.locale !== getLocale()) openIn(account.locale);
  else void refreshStory();
}

/** Her settings may have been changed elsewhere, and a link may have been followed in another tab. */
export const standingQuery = queryOptions({
  queryKey: ['standing'],
  queryFn: async (): Promise<Standing> => {
    const [standing, account] = await Promise.all([json(api.user.standing.$get()), json(api.user.current.$get())]);
    updateAuthor(account);
    return standing;
  },
  staleTime: 0,
  refetchOnWindowFocus: true,
});

/** This and the next two resolve with what to tell her. */
export async function changePassword(currentPassword: string, newPassword: string): Promise<string> {
  const { message } = await json(
    api.user['change-password'].$post({ json: { currentPassword: currentPassword || undefined, newPassword } }),
  );
  noteNewPassword();
  void refresh(standingQuery.queryKey);
  return message;
}

export async function changeEmail(email: string, password: string): Promise<string> {
  const { message } = await json(api.user['change-email'].$post({ json: { email, password: password || undefined } }));
  void refresh(standingQuery.queryKey);
  return message;
}

export async function correctEmail(email: string, password: string): Promise<string> {
  const account = await json(api.user['correct-email'].$post({ json: { email, password: password || undefined } }));
  changeAuthor(account);
  return m.profile_api_we_have_sent({ email: account.email });
}

export async function resendConfirmation(): Promise<string> {
  return (await json(api.user['resend-confirmation'].$post())).message;
}

/** Resolves with the file's name. */
export async function exportEverything(password: string): Promise<string> {
  return download((await json(api.user.export.link.$post({ json: { password: password || undefined } }))).url);
}

export async function deleteAccount(authorId: string, password: string): Promise<void> {
  await json(api.user.delete.$post({ json: { password: password || undefined } }));
  forgetAuthor(authorId);
}
