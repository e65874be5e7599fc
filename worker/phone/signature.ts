import { createHmac } from 'node:crypto';
import { sameSecret } from '../platform/tokens';

/** As Twilio makes it: the address, then each field's name and value, in order. */
export function signatureOf(token: string, url: string, form: URLSearchParams): string {
  const fields = [...new Set(form.keys())]
    .sort()
    .flatMap((name) => [...new Set(form.getAll(name))].sort().map((value) => name + value));
  return createHmac('sha1', token)
    .update(url + fields.join(''))
    .digest('base64');
}

/** Twilio signs some addresses with their port and some without. */
export function isSigned(token: string, urls: string[], form: URLSearchParams, signature = ''): boolean {
  const spellings = urls.flatMap((url) => {
    const { protocol, hostname, port, pathname, search } = new URL(url);
    const usual = protocol === 'https:' ? 443 : 80;
    return ['', `:${port || usual}`].map((at) => `${protocol}//${hostname}${at}${pathname}${search}`);
  });
  return spellings.some((url) => sameSecret(signature, signatureOf(token, url, form)));
}
