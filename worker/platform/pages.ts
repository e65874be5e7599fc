import type { Bindings } from './bindings';

/** For an address that is neither the API's nor a file's. A script from before a deploy must not be cached as missing. */
export function servePage(request: Request, { ASSETS }: Bindings): Response | Promise<Response> {
  if (/^\/assets\/|\.\w+$/.test(new URL(request.url).pathname)) {
    return new Response('Not found', { status: 404, headers: { 'cache-control': 'no-store' } });
  }
  return ASSETS.fetch(new Request(new URL('/', request.url), request));
}
