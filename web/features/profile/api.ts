import type { Settings } from '../../../schema/requests/accounts';
import { api, json, read } from '../../lib/api';
import { refreshStory } from '../../lib/query-client';
import { fileFrom, saveFile } from '../../lib/save-file';
import { forgetAuthor, noteNewPassword, updateAuthor } from '../../lib/session';

/** Everything she has ever told us, perhaps on a slow connection. */
const EXPORT_PATIENCE_MS = 60 * 60_000;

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
export async function exportEverything(password: string): Promise<string> {
  const init = { signal: AbortSignal.timeout(EXPORT_PATIENCE_MS) };
  const call = api.user.export.$post({ json: { password: password || undefined } }, { init });
  const file = await read(call, (reply) => fileFrom(reply, 'Reminis.zip'));
  saveFile(file);
  return file.name;
}

export async function deleteAccount(authorId: string, password: string): Promise<void> {
  await json(api.user.delete.$post({ json: { password: password || undefined } }));
  forgetAuthor(authorId);
}
