import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { childCalled } from '../meters.ts';

/** Gives `work` a workerd process that has set nothing yet. Its `make` returns the size of the file, in bytes. */
export async function inNewIsolate(worker, work) {
  const server = new Miniflare(convertV4MiniflareOptions({ host: '127.0.0.1', cf: false, workers: [worker] }));
  async function make(format, book) {
    const body = JSON.stringify({ format, book });
    const response = await server.dispatchFetch('http://localhost/', { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    let bytes = 0;
    for await (const chunk of response.body) bytes += chunk.length;
    return bytes;
  }
  try {
    await server.ready;
    return await work({ make, pid: childCalled('workerd') });
  } finally {
    await server.dispose();
  }
}
