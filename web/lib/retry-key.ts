import { RETRY_HEADER } from '../../schema/retries';
import { TabStore } from './device';

/** The writes that would be doubled, or refused, if they were made twice. Answers have a `writeId` instead. */
const ONCE_ONLY =
  /^\/api\/(?:book(?!\/origins)|circles|family\/(?:members|notes)|names\/corrections|support|admin|print(?!\/copies\/quote)|certificate)/;

const unanswered = new TabStore<{ request: string; key: string }>('write');

function describe(body: RequestInit['body']): unknown {
  return body instanceof FormData
    ? [...body.values()].map((value) => (value instanceof Blob ? value.size : value))
    : body;
}

/** Like `fetch`, but a write that got no answer goes under the same key when she tries it again, even after a reload. */
export async function fetchOnce(url: string, init: RequestInit): Promise<Response> {
  if (init.method === 'GET' || !ONCE_ONLY.test(url)) return fetch(url, init);
  const request = JSON.stringify([init.method, url, describe(init.body)]);
  const last = unanswered.get('last');
  const key = last?.request === request ? last.key : crypto.randomUUID();
  unanswered.set('last', { request, key });
  const headers = new Headers(init.headers);
  headers.set(RETRY_HEADER, key);
  const reply = await fetch(url, { ...init, headers });
  // The answer has come only once all of it has.
  await reply.clone().arrayBuffer();
  if (reply.status < 500) unanswered.remove('last');
  return reply;
}
