import { read, within } from './api';
import { forStory } from './for-story';

/**
 * Has the browser fetch a file by itself, so that the page never holds it: an archive can be a gigabyte. A HEAD request
 * goes first, so that a refusal is shown in our words. Resolves with the file's name.
 */
export async function download(path: string): Promise<string> {
  const link = Object.assign(document.createElement('a'), { href: forStory(path) });
  const ask = (method: string): Promise<Response> => fetch(link.href, { method, signal: within(10) });
  // Only a GET's reply has the refusal's words.
  const checked = ask('HEAD').then((reply) => (reply.ok ? reply : ask('GET')));
  link.download = await read(checked, async (reply) => {
    await reply.body?.cancel();
    return reply.headers.get('content-disposition')?.match(/filename="([^"]+)"/)?.[1] ?? '';
  });
  link.click();
  return link.download;
}
