import type { Settings } from '../../../../schema/requests/accounts';
import { api, json, within } from '../../../lib/api';
import { download } from '../../../lib/download';
import { refreshStory } from '../../../lib/query-client';
import { forgetAuthor, noteNewPassword, updateAuthor } from '../../../lib/session';

export async function saveSettings(settings: Settings): Promise<void> {
  updateAuthor(await json(api.user.settings.$patch({ json: settings })));
  void refreshStory();
}

export async function changePassword(currentPassword: string, newPassword: string): Promise<void> {
  await json(
    api.user['change-password'].$post({ json: { currentPassword: currentPassword || undefined, newPassword } }),
  );
  noteNewPassword();
}

export async function changeEmail(email: string, password: string): Promise<string> {
  return (await json(api.user['change-email'].$post({ json: { email, password: password || undefined } }))).message;
}

export async function resendConfirmation(): Promise<string> {
  return (await json(api.user['resend-confirmation'].$post())).message;
}

/** Resolves with the file's name. */
export function exportEverything(password: string): Promise<string> {
  return download(
    api.user.export.$post({ json: { password: password || undefined } }, { init: { signal: within(60) } }),
  );
}

export async function deleteAccount(authorId: string, password: string): Promise<void> {
  await json(api.user.delete.$post({ json: { password: password || undefined } }));
  forgetAuthor(authorId);
}
