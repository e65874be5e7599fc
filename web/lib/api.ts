import { hc } from 'hono/client';
import { m } from '#messages';
import { ACTING_HEADER } from '../../schema/accounts';
import type { ErrorBody } from '../../schema/errors';
import { SECRET_HEADER } from '../../schema/site';
import type { Api } from '../../worker/app';
import { ApiError } from './api-error';
import { forStory } from './for-story';
import { fetchOnce } from './retry-key';
import { signedInId } from './session';

/** A request on a dead connection never fails by itself. */
const PATIENCE_MS = 30_000;

export function client(address: (url: string) => string) {
  return hc<Api>('/api', {
    // Tabs share one cookie. Saying who this tab is for lets the server refuse her words if someone else has logged in.
    headers: (): Record<string, string> => {
      const id = signedInId();
      return id ? { [ACTING_HEADER]: id } : {};
    },
    fetch: (input: RequestInfo | URL, init?: RequestInit) =>
      fetchOnce(address(String(input)), { ...init, signal: init?.signal ?? AbortSignal.timeout(PATIENCE_MS) }),
  });
}

export const api = client(forStory);

/** For a request that may take longer than most: typesetting, or a large file on a slow connection. */
export function within(minutes: number): AbortSignal {
  return AbortSignal.timeout(minutes * 60_000);
}

/** Sends a token or a code beside the address, and not in it. */
export function hidden(secret: string): { headers: Record<string, string> } {
  return { headers: { [SECRET_HEADER]: secret.replace(/[^\w-]/g, '') } };
}

/** What stands in the address in its place. */
export const HIDDEN = { param: { token: '-', code: '-' } };

export interface Reply<Body = unknown> {
  ok: boolean;
  status: number;
  json(): Promise<Body>;
}

function isErrorBody(body: unknown): body is ErrorBody {
  return typeof body === 'object' && body !== null && 'message' in body && 'code' in body;
}

/** Awaits a call and reads its reply. Whatever goes wrong, it throws an `ApiError` that can be shown as it is. */
export async function read<Sent extends Reply, Body>(
  call: Promise<Sent>,
  readBody: (reply: Sent) => Promise<Body>,
): Promise<Body> {
  const unreachable = (): never => {
    throw new ApiError(0, {
      code: 'unreachable',
      message: m.lib_api_we_could_not(),
    });
  };
  const reply = await call.catch(unreachable);
  if (reply.ok) return readBody(reply).catch(unreachable);
  const body = await reply.json().catch(() => null);
  throw new ApiError(reply.status, isErrorBody(body) ? body : { code: 'server_error', message: m.our_fault() });
}

export function json<Sent extends Reply>(call: Promise<Sent>): Promise<Awaited<ReturnType<Sent['json']>>> {
  return read(call, (reply) => reply.json() as Promise<Awaited<ReturnType<Sent['json']>>>);
}
